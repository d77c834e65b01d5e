using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEngine;

namespace Skulk
{
    /// <summary>A world's save, with notes of which object stood for which actor.</summary>
    sealed class SavedGame
    {
        const string Signature = "skulk for Unity 1";

        sealed class Note
        {
            public ActorId Id;
            public string Path;
            /// <summary>The serials of the tickets that the game had yet to finish.</summary>
            public uint[] Calls;
        }

        readonly byte[] state;
        readonly bool hasFloorChanges;
        readonly uint[] featureIds;
        readonly List<Note> notes = new List<Note>();

        /// <summary>Reads all of it, so that a damaged one changes nothing.</summary>
        public SavedGame(byte[] bytes)
        {
            try
            {
                using (var from = new BinaryReader(new MemoryStream(bytes)))
                {
                    if (from.ReadString() != Signature) throw new FormatException();
                    state = from.ReadBytes(ReadCount(from));
                    hasFloorChanges = from.ReadBoolean();
                    featureIds = ReadNumbers(from);
                    for (int count = ReadCount(from); count > 0; --count)
                    {
                        var id = new ActorId(from.ReadUInt32(), from.ReadUInt32());
                        notes.Add(new Note { Id = id, Path = from.ReadString(), Calls = ReadNumbers(from) });
                    }
                }
            }
            catch (Exception fault) when (fault is IOException || fault is FormatException)
            {
                throw new SkulkException(ErrorCode.BadData, "these bytes are damaged, or are not from SaveState");
            }
        }

        public static byte[] Write(SkulkWorld world, Level level)
        {
            var bytes = new MemoryStream();
            using (var to = new BinaryWriter(bytes))
            {
                byte[] state = world.World.Save();
                to.Write(Signature);
                to.Write(state.Length);
                to.Write(state);
                to.Write(level.Floor.HasChanges);
                WriteNumbers(to, level.Features.Ids());
                SkulkActor[] members = world.Roster.Members();
                to.Write(members.Length);
                foreach (SkulkActor actor in members)
                {
                    to.Write(actor.LastId.Index);
                    to.Write(actor.LastId.Generation);
                    to.Write(Finder.PathOf(actor));
                    WriteNumbers(to, actor.OpenCalls.Select(call => call.Ticket.Serial).ToArray());
                }
            }
            return bytes.ToArray();
        }

        /// <summary>After a recompile the objects are already where they belong.</summary>
        public LoadReport Load(SkulkWorld world, Level level, bool isRecompiled)
        {
            LoadReport report = world.World.Load(state);
            level.Features.Replace(featureIds, world.World);
            level.Floor.DropChanges(world.World, hasFloorChanges);
            var free = new HashSet<SkulkActor>(world.Roster.UnbindAll());
            free.UnionWith(Finder.All<SkulkActor>()
                .Where(actor => (actor.IsWaiting || actor.IsLeftBehind) && actor.FindWorld() == world));
            SkulkActor[] objects = free.ToArray();

            List<Note> missing = notes.FindAll(note => world.World.TryInfo(note.Id, out _));
            foreach (Note note in missing)
            {
                foreach (uint serial in note.Calls) world.World.Finish(new Ticket(note.Id, serial), false);
            }
            // Ids are the same only in the same run, and many objects may have one path.
            ILookup<string, SkulkActor> byPath = objects.ToLookup(actor => Finder.PathOf(actor));
            ILookup<ActorId, SkulkActor> byId = objects.ToLookup(actor => actor.LastId);
            missing.RemoveAll(note =>
                Resume(world, note.Id, byId[note.Id].Where(actor => Finder.PathOf(actor) == note.Path), free));
            missing.RemoveAll(note => Resume(world, note.Id, byPath[note.Path], free));
            missing.RemoveAll(note => Resume(world, note.Id, byId[note.Id], free));

            foreach (SkulkActor actor in objects)
            {
                if (!free.Contains(actor) && !isRecompiled && actor.Body != null) actor.Body.Put(actor.Pose);
                if (!free.Contains(actor) || actor.IsLeftBehind) continue;
                if (isRecompiled || actor.movement == Movement.Game) actor.Wait();
                else actor.Release();
            }
            foreach (Note note in missing.Where(note => world.Roster.Embody(note.Id) == null))
            {
                Debug.LogWarning($"'{note.Path}' is in the save, and its object is gone. Add its prefab to Prefabs.",
                    world);
            }
            foreach (SkulkActor actor in objects.Where(actor => actor != null))
            {
                actor.CancelCalls();
                actor.RunQueuedCalls();
            }
            return report;
        }

        static bool Resume(SkulkWorld world, ActorId id, IEnumerable<SkulkActor> candidates, HashSet<SkulkActor> free)
        {
            string kind = world.World.Info(id).Kind, name = world.World.Name(id);
            SkulkActor found = candidates.FirstOrDefault(actor => free.Contains(actor)
                && (string.IsNullOrEmpty(actor.actorName) ? actor.kind == kind : actor.actorName == name));
            if (found == null) return false;
            free.Remove(found);
            world.Roster.Resume(found, id);
            return true;
        }

        static int ReadCount(BinaryReader from)
        {
            int count = from.ReadInt32();
            return count >= 0 && count <= from.BaseStream.Length - from.BaseStream.Position
                ? count : throw new FormatException();
        }

        static uint[] ReadNumbers(BinaryReader from)
        {
            var numbers = new uint[ReadCount(from)];
            for (int i = 0; i < numbers.Length; ++i) numbers[i] = from.ReadUInt32();
            return numbers;
        }

        static void WriteNumbers(BinaryWriter to, uint[] numbers)
        {
            to.Write(numbers.Length);
            foreach (uint number in numbers) to.Write(number);
        }
    }
}
