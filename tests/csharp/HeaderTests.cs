// Holds the binding against the C headers, by writing what it assumes as assertions for the C compiler.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Skulk;

static class HeaderTests
{
    const BindingFlags Any = BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
    static readonly Type[] types = typeof(World).Assembly.GetTypes();
    static readonly string headers = string.Concat(Directory.GetFiles("include/skulk", "*.h").Select(File.ReadAllText));

    public static void EveryStructHasTheHeadersFieldsInTheirPlaces()
    {
        var claims = new List<string>();
        foreach (Match declared in Regex.Matches(headers, @"typedef struct (\w+) \{"))
        {
            string name = declared.Groups[1].Value;
            Type type = types.SingleOrDefault(own => own.Name == name) ?? types.Single(own => CName(own) == name);
            claims.Add($"sizeof({name}) == {Marshal.SizeOf(type)}");
            foreach (FieldInfo field in type.GetFields(Any | BindingFlags.Instance))
            {
                claims.Add($"offsetof({name}, {Snake(field.Name)}) == {Marshal.OffsetOf(type, field.Name)}");
                claims.Add(Fits($"(({name}*)0)->{Snake(field.Name)}", field.FieldType));
                Check.That(field.FieldType != typeof(bool), $"{name} is blittable");
            }
        }
        Compile(claims);
    }

    public static void EveryConstantHasTheHeadersValue()
    {
        var prefixes = new Dictionary<string, Type>
        {
            ["ERROR"] = typeof(ErrorCode),
            ["VALUE"] = typeof(SkulkValueType),
            ["EVENT"] = typeof(SkulkEventType),
            ["OUTCOME"] = typeof(Outcome),
            ["OVERLAY"] = typeof(Overlay),
            ["TILE"] = typeof(SkulkTile),
            ["PATH"] = typeof(PathType),
            ["SEVERITY"] = typeof(Severity),
        };
        Compile(Regex.Matches(headers, @"SKULK_([A-Z]+)_(\w+) (= |0x)").Cast<Match>().Select(constant =>
        {
            object value =
                Enum.Parse(prefixes[constant.Groups[1].Value], constant.Groups[2].Value.Replace("_", ""), true);
            return $"(int){constant.Value.Split(' ')[0]} == {((Enum)value).ToString("D")}";
        }));
    }

    public static void EveryFunctionIsBoundWithTheHeadersParameters()
    {
        Type native = types.Single(type => type.Name == "Native");
        var claims = new List<string>();
        foreach (Match declared in Regex.Matches(headers, @"SKULK_API ([\w* ]+) (skulk_\w+)\(([^)]*)\)"))
        {
            MethodInfo bound = native.GetMethod(declared.Groups[2].Value);
            Check.That(bound != null, declared.Groups[2].Value + " is bound");
            string[] wanted = declared.Groups[3].Value.Split(',').Where(part => part != "void")
                .Select(part => part.Substring(0, part.LastIndexOf(' '))).Append(declared.Groups[1].Value).ToArray();
            Type[] given = bound.GetParameters().Select(part => part.ParameterType).Append(bound.ReturnType).ToArray();
            Check.That(given.Length == wanted.Length, bound.Name + " has as many parameters as in the header");
            claims.AddRange(wanted.Zip(given, (c, type) => c == "void" ? "1" : Fits($"*({c}*)0", type)));
        }
        Compile(claims);
    }

    public static void NativeCodeCallsOnlyMarkedStaticMethods()
    {
        var callbacks = types.SelectMany(type => type.GetFields(Any | BindingFlags.Static))
            .Where(field => field.FieldType.IsDefined(typeof(UnmanagedFunctionPointerAttribute)))
            .Select(field => ((Delegate)field.GetValue(null)).Method).Distinct().ToList();
        Check.Equal(callbacks.Count, 9);
        foreach (MethodInfo method in callbacks)
        {
            bool isMarked =
                method.CustomAttributes.Any(mark => mark.AttributeType.Name == "MonoPInvokeCallbackAttribute");
            Check.That(method.IsStatic && isMarked, $"IL2CPP can call {method.Name}");
        }
    }

    static string Snake(string name) => Regex.Replace(name, "(?<=[a-z])[A-Z]", "_$0").ToLowerInvariant();
    static string CName(Type type) => "skulk_" + Snake(type.Name.Replace("Skulk", ""));

    /// <summary>The claim that a C expression has the type's size, and is a float just if that is.</summary>
    static string Fits(string expression, Type type)
    {
        int size = type.IsValueType ? Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type) : IntPtr.Size;
        int isFloat = type == typeof(float) ? 1 : 0;
        return $"sizeof({expression}) == {size} && _Generic({expression}, float: 1, default: 0) == {isFloat}";
    }

    static void Compile(IEnumerable<string> claims)
    {
        Check.That(claims.Count() > 40, "the headers were read");
        var start = new ProcessStartInfo("cc", "-std=c11 -fsyntax-only -Iinclude -xc -")
        {
            UseShellExecute = false,
            RedirectStandardInput = true,
        };
        using (Process compiler = Process.Start(start))
        {
            compiler.StandardInput.WriteLine("#include <skulk/author.h>");
            foreach (string claim in claims)
            {
                string line = Regex.Replace(claim, @"\s+", " ");
                compiler.StandardInput.WriteLine($"_Static_assert({line}, \"{line}\");");
            }
            compiler.StandardInput.Close();
            compiler.WaitForExit();
            Check.Equal(compiler.ExitCode, 0);
        }
    }
}
