using System;
using System.IO;
using System.Linq;
using Skulk;
using static System.Globalization.CultureInfo;

static class HashTests
{
    public static void TheFixturesGiveTheCommittedHashes()
    {
        string[][] lines = File.ReadLines("tests/fixtures/hashes.txt")
            .Select(line => line.Split('#')[0].Split((char[])null, StringSplitOptions.RemoveEmptyEntries))
            .Where(words => words.Length > 0).ToArray();
        Check.That(lines.Length > 0, "there are fixtures");
        foreach (string[] words in lines)
        {
            using (Pack pack = Pack.Load(File.ReadAllBytes("tests/fixtures/" + words[0])))
            using (var world =
                new World(pack, new WorldDef { Seed = ulong.Parse(words[1], InvariantCulture), StandIns = true }))
            {
                world.Run(int.Parse(words[2], InvariantCulture));
                Check.Equal(world.Hash(), Convert.ToUInt64(words[3], 16));
            }
        }
    }
}
