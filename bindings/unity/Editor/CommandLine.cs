using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;

namespace Skulk.Editor
{
    /// <summary>skulk's command line: the package's own for this computer, or else the one on the PATH.</summary>
    static class CommandLine
    {
        static bool IsWindows => RuntimeInformation.IsOSPlatform(OSPlatform.Windows);

        public static string Find()
        {
            string system = IsWindows ? "Windows" : RuntimeInformation.IsOSPlatform(OSPlatform.OSX) ? "macOS" : "Linux";
            string cpu = RuntimeInformation.ProcessArchitecture == Architecture.Arm64 ? "arm64" : "x86_64";
            string tools = ProjectFiles.OnDisk(ProjectFiles.Package + "/Tools~");
            string own = new[] { $"{system}-{cpu}", system }
                .Select(folder => Path.Combine(tools, folder, IsWindows ? "skulk.exe" : "skulk"))
                .FirstOrDefault(File.Exists);
            return own ?? "skulk";
        }

        /// <summary>Its standard output and error are the caller's to read.</summary>
        public static Process Start(params string[] arguments)
        {
            string program = Find();
            // A package that was unpacked or checked out on Windows has lost the permission.
            if (!IsWindows && Path.IsPathRooted(program))
            {
                using (Process chmod = Launch("chmod", "u+x", program)) chmod.WaitForExit();
            }
            return Launch(program, arguments);
        }

        static Process Launch(string program, params string[] arguments) =>
            Process.Start(new ProcessStartInfo(program, string.Join(" ", arguments.Select(Quoted)))
            {
                UseShellExecute = false,
                CreateNoWindow = true,
                RedirectStandardOutput = true,
                RedirectStandardError = true,
                StandardOutputEncoding = Encoding.UTF8,
                StandardErrorEncoding = Encoding.UTF8,
            });

        static string Quoted(string argument) => '"' + argument.Replace("\"", "\\\"") + '"';
    }
}
