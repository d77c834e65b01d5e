using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics;
using UnityEditor;
using UnityEngine;
using Debug = UnityEngine.Debug;

namespace Skulk.Editor
{
    /// <summary>Runs the studio beside the editor, and has the game's world show itself to it.</summary>
    static class Studio
    {
        const string Folder = "Library/skulk/inspect";
        // These outlive the reloads of the domain that come with Play and with each recompile.
        const string IsOpenKey = "skulk.studio.isOpen", SceneKey = "skulk.studio.scene",
            PausedKey = "skulk.studio.paused";

        static Process process;

        public static bool IsOpen => SessionState.GetBool(IsOpenKey, false);

        /// <summary>Either it or the game may start first.</summary>
        public static void Open(SkulkWorld world)
        {
            Close();
            SessionState.SetString(SceneKey, SceneOf(world));
            Launch(true);
            if (IsOpen && world.World != null) Attach(world);
        }

        public static void Close()
        {
            Stop();
            if (!IsOpen) return;
            SessionState.SetBool(IsOpenKey, false);
            RestoreBackground();
            DetachAll();
        }

        [InitializeOnLoadMethod]
        static void Load()
        {
            SkulkWorld.Started += OnWorldStarted;
            // Its output has no reader after a reload. The page finds the new one at the same address.
            AssemblyReloadEvents.beforeAssemblyReload += Stop;
            EditorApplication.quitting += Stop;
            EditorApplication.playModeStateChanged += OnPlayModeChanged;
            if (!IsOpen) return;
            Launch(false);
            // After a recompile during play, they have started already.
            foreach (SkulkWorld world in Finder.All<SkulkWorld>())
            {
                if (world.World != null) OnWorldStarted(world);
            }
        }

        static string SceneOf(SkulkWorld world) => world.scene != null ? world.scene.path : "";

        static void OnWorldStarted(SkulkWorld world)
        {
            if (IsOpen && SceneOf(world) == SessionState.GetString(SceneKey, "")) Attach(world);
        }

        static void OnPlayModeChanged(PlayModeStateChange change)
        {
            if (change == PlayModeStateChange.ExitingPlayMode) RestoreBackground();
        }

        static void Attach(SkulkWorld world)
        {
            // Two worlds cannot share the folder.
            DetachAll();
            world.World.Inspect(ProjectFiles.OnDisk(Folder));
            // The game would stand still while the browser has the focus.
            if (!Application.runInBackground) SessionState.SetBool(PausedKey, true);
            Application.runInBackground = true;
        }

        static void DetachAll()
        {
            foreach (SkulkWorld world in Finder.All<SkulkWorld>())
            {
                if (world.World != null && string.IsNullOrEmpty(world.inspectFolder)) world.World.StopInspecting();
            }
        }

        static void RestoreBackground()
        {
            if (SessionState.GetBool(PausedKey, false)) Application.runInBackground = false;
            SessionState.SetBool(PausedKey, false);
        }

        static void Launch(bool opensBrowser)
        {
            var arguments = new List<string> { "studio", "--attach", ProjectFiles.OnDisk(Folder) };
            string scene = SessionState.GetString(SceneKey, "");
            if (scene != "") arguments.Add(ProjectFiles.OnDisk(scene));
            if (!opensBrowser || Application.isBatchMode) arguments.Add("--no-open");
            try
            {
                process = CommandLine.Start(arguments.ToArray());
            }
            catch (Win32Exception fault)
            {
                SessionState.SetBool(IsOpenKey, false);
                Debug.LogError($"skulk's command line cannot be started as {CommandLine.Find()}: {fault.Message}");
                return;
            }
            SessionState.SetBool(IsOpenKey, true);
            process.OutputDataReceived += (_, line) =>
            {
                if (line.Data != null && opensBrowser) Debug.Log($"The skulk studio is at {line.Data}");
            };
            process.ErrorDataReceived += (_, line) =>
            {
                if (line.Data != null && line.Data.Contains("error: ")) Debug.LogError($"skulk studio: {line.Data}");
            };
            process.BeginOutputReadLine();
            process.BeginErrorReadLine();
        }

        static void Stop()
        {
            if (process == null) return;
            try
            {
                process.Kill();
                process.WaitForExit(2000);
            }
            catch (Exception fault) when (fault is InvalidOperationException || fault is Win32Exception)
            {
                // It had already ended.
            }
            process.Dispose();
            process = null;
        }
    }
}
