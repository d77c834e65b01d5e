using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text;
using Skulk;

static class FileTests
{
    sealed class Archive : IFileProvider
    {
        public readonly Dictionary<string, string> Files = new Dictionary<string, string>
        {
            ["scene.yaml"] = "skulk: 1\ninclude: ZOë.yaml",
            ["Zoë.yaml"] = "kinds: {orc: {}}",
            ["yard.map"] = "type octile\nheight 2\nwidth 2\nmap\n..\n..\n",
        };
        public Exception Fault;

        public byte[] Read(string path)
        {
            if (Fault != null) throw Fault;
            return Files.TryGetValue(path, out string text) ? Encoding.UTF8.GetBytes(text) : null;
        }

        public PathType TypeOf(string path) => Files.ContainsKey(path) ? PathType.File : PathType.Missing;
        public IEnumerable<string> List(string folder) => folder == "." ? Files.Keys : null;
    }

    public static void ASceneAndALevelComeFromTheGamesFiles()
    {
        var archive = new Archive();
        using (Pack pack = Author.LoadSceneFrom(archive, "scene.yaml"))
        using (Pack baked = pack.WithLevel(new FileLevelDef { Path = "yard.map" }, archive))
        {
            Check.Equal((baked.Kinds.Single(), baked.HasLevel), ("orc", true));
        }
        var missing = Check.Throws<SkulkException>(() => Author.LoadSceneFrom(archive, "examples/scene.yaml"));
        Check.Contains(missing.Message, "no such file");
    }

    public static void AnIOExceptionIsAnUnreadableFileAndAnyOtherIsThrownAgain()
    {
        var archive = new Archive { Fault = new IOException("the disc is scratched") };
        Check.Contains(Author.CheckSceneFrom(archive, "scene.yaml").Diagnostics.Single().Message, "is scratched");
        archive.Fault = new InvalidOperationException();
        Check.Equal(Check.Throws<Exception>(() => Author.CheckSceneFrom(archive, "scene.yaml")), archive.Fault);
        Check.Equal(Check.Throws<Exception>(() => Author.LoadSceneFrom(archive, "scene.yaml")), archive.Fault);
    }

    public static void ACheckGivesItsDiagnostics()
    {
        Check.That(Author.CheckScene("examples/scene.yaml").Ok, "the example has no mistake");
        var archive = new Archive();
        archive.Files["Zoë.yaml"] = "\nkinds: {orc: {brain: chace}}";
        CheckReport report = Author.CheckSceneFrom(archive, "scene.yaml");
        Diagnostic found = report.Diagnostics.Single();
        Check.Equal((report.Ok, found.Severity), (false, Severity.Error));
        Check.Equal((found.File, found.Line, found.Column), ("Zoë.yaml", 2, 22));
        Check.Contains(found.Message, "did you mean 'chase'?");
    }
}
