// Runs every public static method of the classes whose names end in Tests, from the root of the repository.
// With words as arguments, it runs those whose names have them.
using System;
using System.Linq;
using System.Reflection;

static class Runner
{
    static int Main(string[] words)
    {
        MethodInfo[] tests = Assembly.GetExecutingAssembly().GetTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .Where(test => words.All($"{test.DeclaringType.Name}.{test.Name}".Contains)).ToArray();
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                test.Invoke(null, null);
            }
            catch (TargetInvocationException fault)
            {
                Console.WriteLine($"FAILED {test.DeclaringType.Name}.{test.Name}: {fault.InnerException}");
                ++failed;
            }
        }
        Console.WriteLine($"{tests.Length - failed} of {tests.Length} tests pass.");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }
}
