// A world's life and its frames. A recompile during play keeps the fields here that are not NonSerialized.
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Skulk
{
    public sealed partial class SkulkWorld
    {
        // A level that is made while the game runs may take a few frames.
        const float SecondsBeforeAdvice = 3;

        static readonly List<SkulkWorld> awake = new List<SkulkWorld>();

        readonly PhysicsSight sight = new PhysicsSight();
        readonly Projectiles shots = new Projectiles();
        Level stage;
        Action<Pack> takePack;
        LoadReport lastReport;
        [NonSerialized] float untilScan, untilAdvice, lastFrameSeconds;
        [NonSerialized] int floorReadInFrame;
        [NonSerialized] bool isInTick;
        // The save that outlives a recompile.
        byte[] carried = Array.Empty<byte>();
#if !UNITY_6000_0_OR_NEWER
        // Only the editor can list them.
        [SerializeField, HideInInspector]
        string[] areaNames = Array.Empty<string>();
#endif

        /// <summary>For the editor's studio.</summary>
        internal static event Action<SkulkWorld> Started;

        internal static bool IsRecompiling { get; private set; }
        internal Roster Roster { get; private set; }
        internal UnityEngine.Object Asset => scene != null ? (UnityEngine.Object)scene : pack != null ? pack : null;

        string WhyNotStarted => Asset == null ? "Set its Scene."
            : stage != null && stage.Floor.IsEmpty ? stage.Floor.Advice : "See the errors before this one.";

        /// <summary>One of the actor's scene comes first, and then one whose object is active.</summary>
        internal static SkulkWorld For(Component actor)
        {
            SkulkWorld best = null;
            int bestRank = -1;
            foreach (SkulkWorld world in awake)
            {
                int rank = (world.gameObject.scene == actor.gameObject.scene ? 2 : 0)
                    + (world.gameObject.activeInHierarchy ? 1 : 0);
                if (rank <= bestRank) continue;
                best = world;
                bestRank = rank;
            }
            return best;
        }

        internal Pack LoadScene() => scene != null ? scene.LoadPack() : Pack.Load(pack.bytes);

        /// <summary>The editor has imported its scene file again.</summary>
        internal void TakeScene(SkulkScene imported)
        {
            scene = imported;
            stage?.NoteNewScene();
        }

        internal void AdmitNow(SkulkActor actor)
        {
            if (stage != null && carried.Length == 0 && Follow(false) && actor.IsWaiting) Roster.Admit(actor);
        }

        internal void ReadFloorAgain()
        {
            if (floorReadInFrame == Time.frameCount) return;
            floorReadInFrame = Time.frameCount;
            stage.Floor.Doubt();
            Follow(false);
        }

#if !UNITY_6000_0_OR_NEWER
        internal string[] AreaNames()
        {
#if UNITY_EDITOR
            areaNames = UnityEditor.GameObjectUtility.GetNavMeshAreaNames();
#endif
            return areaNames;
        }
#endif

        void Awake() => Open();

        // After a recompile there is no Awake.
        void OnEnable() => Open();

        void OnDisable()
        {
            if (Roster == null) return;
            foreach (SkulkActor actor in Roster.Members()) actor.Body?.Stop();
        }

        void OnDestroy()
        {
            Close();
            // Where Enter Play Mode reloads neither domain nor scene, this very object is used again.
            happened = default;
            carried = Array.Empty<byte>();
        }

        void FixedUpdate()
        {
            if (World != null) Roster.StepPhysics();
        }

        void Update()
        {
            if (stage == null) return;
            untilScan -= Time.unscaledDeltaTime;
            bool isScan = untilScan <= 0;
            if (isScan) untilScan = scanInterval > 0 ? scanInterval : float.PositiveInfinity;
            if (!Follow(isScan))
            {
                AdviseInTime();
                return;
            }
            if (carried.Length > 0) TakeCarried();
            if (isScan) Roster.RetryTheRefused();
            for (int i = 0; i < awake.Count; ++i)
            {
                if (!awake[i].gameObject.activeInHierarchy) awake[i].Roster.HandOver();
            }
            SkulkActor.AdmitWaiting(this);
            // Scripts and animation have moved objects by the last frame's time, and physics by this one's.
            Roster.Report(Mathf.Max(Mathf.Max(lastFrameSeconds, Time.deltaTime), 0.005f));
            lastFrameSeconds = Time.deltaTime;
            // A listener may end the world at any point.
            for (int due = World?.AddTime(Time.deltaTime * timeScale) ?? 0; due > 0 && World != null; --due) Tick();
            if (World != null) Roster.Show();
            if (World != null) shots.Show(this, Info);
        }

        // An interpolated Rigidbody can undo a position that was set after Instantiate, unless physics has it first.
        void LateUpdate()
        {
            if (World != null && SkulkActor.Waiting.Count > 0) Physics.SyncTransforms();
        }

        void Open()
        {
            if (stage != null) return;
            awake.Add(this);
            stage = new Level(this);
            Roster = new Roster(this);
            takePack = Take;
            untilScan = 0;
            untilAdvice = SecondsBeforeAdvice;
            floorReadInFrame = -1;
            Follow(false);
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += Carry;
#endif
        }

        void Close()
        {
            if (stage == null) return;
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= Carry;
#endif
            awake.Remove(this);
            SkulkActor[] members = Roster.UnbindAll();
            shots.Clear();
            stage.Dispose();
            stage = null;
            World?.Dispose();
            World = null;
            foreach (SkulkActor actor in members)
            {
                if (actor.IsMade && !IsRecompiling) Destroy(actor.gameObject);
                else actor.Wait();
            }
            foreach (SkulkActor actor in members) actor.CancelCalls();
            SkulkActor.DropThoseNotWaiting();
        }

        /// <summary>True if the world runs.</summary>
        bool Follow(bool isScan)
        {
            try
            {
                if (!isInTick) stage?.Follow(isScan, takePack);
            }
            catch (Exception fault) when (fault is SkulkException || fault is InvalidOperationException)
            {
                Debug.LogError($"Skulk World '{Finder.PathOf(this)}': {fault.Message}", this);
                untilAdvice = float.PositiveInfinity;
            }
            catch (DllNotFoundException)
            {
                Debug.LogError("The skulk package has no native library for this platform.", this);
                untilAdvice = float.PositiveInfinity;
            }
            return World != null;
        }

        void Take(Pack next)
        {
            bool isNew = World == null;
            var def = new WorldDef
            {
                Seed = unchecked((ulong)seed),
                Threads = threads,
                StandIns = standIns,
                LevelChanges = levelChanges,
            };
            if (isNew) World = new World(next, def);
            else lastReport = World.Reload(next);
            Axes = new Axes(next.Is3D, stage.IsMirrored);
            Roster.RetryTheRefused();
            if (!isNew) return;
            if (Debug.isDebugBuild && !string.IsNullOrEmpty(inspectFolder)) World.Inspect(inspectFolder);
            Started?.Invoke(this);
        }

        void AdviseInTime()
        {
            untilAdvice -= Time.unscaledDeltaTime;
            if (untilAdvice > 0) return;
            untilAdvice = float.PositiveInfinity;
            Debug.LogWarning($"Skulk World '{Finder.PathOf(this)}' has not started. {WhyNotStarted}", this);
        }

        void Tick()
        {
            uint before = World.Tick;
            isInTick = true;
            try
            {
                if (sightBlockers.value != 0) sight.Step(this);
                else World.Step();
            }
            catch (Exception fault) when (World != null && World.Tick != before)
            {
                // A handler of World.SetHandler has thrown. The tick has run all the same, and has its events.
                Debug.LogException(fault, this);
            }
            finally
            {
                isInTick = false;
            }
            foreach (SkulkEvent e in World.Events)
            {
                if (World != null) Dispatch(e);
            }
        }

        void Dispatch(SkulkEvent e)
        {
            SkulkActor actor = e.Type == SkulkEventType.Spawned ? Roster.Embody(e.Actor) : ActorOf(e.Actor);
            happened.Raise(e, this);
            if (actor != null && actor == ActorOf(e.Actor)) actor.Receive(e);
            if (e.Type == SkulkEventType.Despawned) Roster.Release(e.Actor);
            if (e.Type == SkulkEventType.RecordingEnded && e.Name == "inspect") LogEndOfInspection();
        }

        void LogEndOfInspection()
        {
            try
            {
                World?.StopInspecting();
            }
            catch (SkulkException fault)
            {
                Debug.LogException(fault, this);
            }
        }

        void TakeCarried()
        {
            var save = new SavedGame(carried);
            carried = Array.Empty<byte>();
            save.Load(this, stage, true);
        }

#if UNITY_EDITOR
        readonly GizmoDraw gizmoDraw = new GizmoDraw();

        // The native world cannot outlive the managed code that owns it.
        void Carry()
        {
            IsRecompiling = true;
            if (World != null && carried.Length == 0) carried = SavedGame.Write(this, stage);
            Close();
        }

        void OnDrawGizmos()
        {
            gizmoDraw.Axes = Axes;
            World?.Draw(gizmoDraw, gizmos);
        }

#if !UNITY_6000_0_OR_NEWER
        void OnValidate() => AreaNames();
#endif
#endif
    }
}
