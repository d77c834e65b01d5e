using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace Skulk.Editor
{
    /// <summary>Values as text that is both JSON and YAML.</summary>
    static class Flow
    {
        public static string Number(float number) => number.ToString("0.####", CultureInfo.InvariantCulture);
        public static string Flag(bool flag) => flag ? "true" : "false";

        public static string Text(string text) =>
            '"' + Regex.Replace(text, @"[""\\\p{Cc}]", letter => $"\\u{(int)letter.Value[0]:x4}") + '"';

        /// <summary>Entries whose value is null are left out.</summary>
        public static string Map(params (string, string)[] entries) =>
            "{" + string.Join(", ", entries.Where(entry => entry.Item2 != null).Select(Entry)) + "}";

        public static string Entry((string, string) entry) => $"{Text(entry.Item1)}: {entry.Item2}";
        public static string TextOrNull(string text) => string.IsNullOrEmpty(text) ? null : Text(text);
        public static string List(IEnumerable<string> items) => $"[{string.Join(", ", items)}]";
        public static string Point(Vec3 at, bool is3D) =>
            List(new[] { at.X, at.Y, at.Z }.Take(is3D ? 3 : 2).Select(Number));
        public static string Points(IEnumerable<Vec3> points, bool is3D) => List(points.Select(at => Point(at, is3D)));
    }
}
