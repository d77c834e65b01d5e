// The low layer is generated, and most of the rest is written by hand. These fail when that falls behind.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

static class ReachTests
{
    const string Imports = "bindings/csharp/Interop/Native.cs", Structs = "bindings/csharp/Interop/Structs.cs";

    static readonly string[] wrappers = Directory.GetFiles("bindings/csharp", "*.cs")
        .Concat(Directory.GetFiles("bindings/csharp/Interop", "*.cs")).Except(new[] { Imports, Structs })
        .Select(path => Regex.Replace(File.ReadAllText(path), "//.*", "")).ToArray();

    public static void EveryCallHasAWrapper()
    {
        string[] calls = Captures(File.ReadAllText(Imports), @"extern \S+ (skulk_\w+)\(").ToArray();
        Check.That(calls.Length > 100, "the calls were read");
        // The binding has defaults of its own.
        IEnumerable<string> lacking = calls.Where(call => !call.StartsWith("skulk_default_", StringComparison.Ordinal)
            && !wrappers.Any(text => Regex.IsMatch(text, $@"\b{call}\b")));
        Check.Equal(string.Join(", ", lacking), "");
    }

    public static void EveryFieldOfADefinitionIsGiven()
    {
        string structs = File.ReadAllText(Structs);
        string[] definitions = Captures(structs, @"struct (skulk_\w+_def)\b").ToArray();
        Check.That(definitions.Length > 8, "the definitions were read");
        foreach (string definition in definitions)
        {
            string made = string.Concat(wrappers.SelectMany(text => Captures(text, $@"new {definition}\s*{{([^;]*);")
                .Concat(Captures(text, @"\bdef\.(\w+ = )"))));
            IEnumerable<string> fields =
                Captures(Captures(structs, $@"struct {definition}\s*{{([^}}]*)").Single(), @"(\w+);");
            Check.Equal(definition + string.Concat(fields.Where(field => !Regex.IsMatch(made, $@"\b{field} = "))
                .Select(field => " lacks " + field)), definition);
        }
    }

    static IEnumerable<string> Captures(string text, string pattern) =>
        Regex.Matches(text, pattern).Cast<Match>().Select(match => match.Groups[1].Value);
}
