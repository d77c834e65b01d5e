// What Pack.Info and Author.CheckScene give. Each is a copy, and needs no disposing of.
using System.Collections.Generic;
using Skulk.Interop;

namespace Skulk
{
    // Generated from bindings/api.yaml: classes.

    /// <summary>
    /// A global or one of a kind's or squad's variables, with its start value. An entry of <c>actors</c> or a
    /// spawner may give another value.
    /// </summary>
    public sealed class VariableInfo
    {
        internal unsafe VariableInfo(skulk_variable_info* from)
        {
            Name = Utf8.Decode(from->name);
            Type = from->type;
            Number = from->number;
            Boolean = from->boolean != 0;
            Text = Utf8.Decode(from->text);
            var points = new Vec3[(int)from->point_count];
            for (int i = 0; i < points.Length; ++i) points[i] = from->points[i];
            Points = points;
        }

        /// <summary>For Var and SetVar, or for Global and SetGlobal.</summary>
        public string Name { get; }
        /// <summary>Says which of the fields below holds the start value.</summary>
        public SkulkValueType Type { get; }
        /// <summary>Of a number.</summary>
        public float Number { get; }
        /// <summary>Of a boolean.</summary>
        public bool Boolean { get; }
        /// <summary>Of a text. Of an actor, its name in the scene, or empty for nobody.</summary>
        public string Text { get; }
        /// <summary>Of a list of points. A point has one here, or none if it is not set.</summary>
        public IReadOnlyList<Vec3> Points { get; }
    }

    /// <summary>One of a kind's attacks. A number that is <c>computed</c> has only a typical value here.</summary>
    public sealed class StrikeInfo
    {
        internal unsafe StrikeInfo(skulk_strike_info* from)
        {
            Name = Utf8.Decode(from->name);
            Damage = from->damage;
            Range = from->range;
            Windup = from->windup;
            Recover = from->recover;
            Arc = from->arc;
            HitsAll = from->hits_all != 0;
            Push = from->push;
            Signal = Utf8.Decode(from->signal);
            FriendlyFire = from->friendly_fire != 0;
            Speed = from->speed;
            Radius = from->radius;
            Lead = from->lead;
            Spread = from->spread;
            Count = (int)from->count;
            Gravity = from->gravity;
            Blast = from->blast;
            ByHost = from->by_host != 0;
            var computed = new string[(int)from->computed_count];
            for (int i = 0; i < computed.Length; ++i) computed[i] = Utf8.Decode(from->computed[i]);
            Computed = computed;
        }

        /// <summary>As in the events Strike and Hit.</summary>
        public string Name { get; }
        /// <summary>The health that a hit takes.</summary>
        public float Damage { get; }
        /// <summary>Between the centres of the bodies, in metres.</summary>
        public float Range { get; }
        /// <summary>Seconds before the blow.</summary>
        public float Windup { get; }
        /// <summary>Seconds after the blow.</summary>
        public float Recover { get; }
        /// <summary>The full angle ahead in which it hits, in degrees.</summary>
        public float Arc { get; }
        /// <summary>It hits all in its range and arc, and not only its target.</summary>
        public bool HitsAll { get; }
        /// <summary>How far it throws the victim back, in metres.</summary>
        public float Push { get; }
        /// <summary>Sent to the victim beside <c>hurt</c>; empty if none.</summary>
        public string Signal { get; }
        /// <summary>It also hurts those who are not hostile.</summary>
        public bool FriendlyFire { get; }
        /// <summary>
        /// Of its projectile, in metres a second. If it is 0, there is none, and the next seven mean nothing.
        /// </summary>
        public float Speed { get; }
        /// <summary>Of the projectile, in metres.</summary>
        public float Radius { get; }
        /// <summary>From 0, to aim at where a target is, to 1, to aim at where it will be.</summary>
        public float Lead { get; }
        /// <summary>The full angle in which projectiles stray or fan out, in degrees.</summary>
        public float Spread { get; }
        /// <summary>How many fly at once.</summary>
        public int Count { get; }
        /// <summary>In metres a second squared; 0 unless it is lobbed.</summary>
        public float Gravity { get; }
        /// <summary>The radius in which it hits where it ends, in metres.</summary>
        public float Blast { get; }
        /// <summary>The game flies it, and calls Impact.</summary>
        public bool ByHost { get; }
        /// <summary>The keys that are expressions, such as <c>damage</c> or <c>projectile.speed</c>. Sorted.</summary>
        public IReadOnlyList<string> Computed { get; }
    }

    /// <summary>One of a kind's views. A number that is <c>computed</c> has only a typical value here.</summary>
    public sealed class ConeInfo
    {
        internal unsafe ConeInfo(skulk_cone_info* from)
        {
            Range = from->range;
            Fov = from->fov;
        }

        /// <summary>How far it reaches, in metres.</summary>
        public float Range { get; }
        /// <summary>Its full angle, in degrees.</summary>
        public float Fov { get; }
    }

    /// <summary>
    /// A kind. Its lists of names are sorted, and also cover those of its actors that have a brain of their own.
    /// </summary>
    public sealed class KindInfo
    {
        internal unsafe KindInfo(skulk_kind_info* from)
        {
            Name = Utf8.Decode(from->name);
            Team = Utf8.Decode(from->team);
            var variables = new VariableInfo[(int)from->variable_count];
            for (int i = 0; i < variables.Length; ++i) variables[i] = new VariableInfo(from->variables[i]);
            Variables = variables;
            var strikes = new StrikeInfo[(int)from->strike_count];
            for (int i = 0; i < strikes.Length; ++i) strikes[i] = new StrikeInfo(from->strikes[i]);
            Strikes = strikes;
            var states = new string[(int)from->state_count];
            for (int i = 0; i < states.Length; ++i) states[i] = Utf8.Decode(from->states[i]);
            States = states;
            var signals = new string[(int)from->signal_count];
            for (int i = 0; i < signals.Length; ++i) signals[i] = Utf8.Decode(from->signals[i]);
            Signals = signals;
            var cues = new string[(int)from->cue_count];
            for (int i = 0; i < cues.Length; ++i) cues[i] = Utf8.Decode(from->cues[i]);
            Cues = cues;
            var emits = new string[(int)from->emit_count];
            for (int i = 0; i < emits.Length; ++i) emits[i] = Utf8.Decode(from->emits[i]);
            Emits = emits;
            Bodiless = from->bodiless != 0;
            var computed = new string[(int)from->computed_count];
            for (int i = 0; i < computed.Length; ++i) computed[i] = Utf8.Decode(from->computed[i]);
            Computed = computed;
            Radius = from->radius;
            Height = from->height;
            ByHost = from->by_host != 0;
            var cones = new ConeInfo[(int)from->cone_count];
            for (int i = 0; i < cones.Length; ++i) cones[i] = new ConeInfo(from->cones[i]);
            Cones = cones;
        }

        /// <summary>For Spawn.</summary>
        public string Name { get; }
        /// <summary>The name of its team.</summary>
        public string Team { get; }
        /// <summary>In the scene's order, without those of the type <c>per_actor</c>.</summary>
        public IReadOnlyList<VariableInfo> Variables { get; }
        /// <summary>In the scene's order.</summary>
        public IReadOnlyList<StrikeInfo> Strikes { get; }
        /// <summary>The states of all its state machines.</summary>
        public IReadOnlyList<string> States { get; }
        /// <summary>The signals that it reads with <c>got</c>.</summary>
        public IReadOnlyList<string> Signals { get; }
        /// <summary>The names that its Cue events can have.</summary>
        public IReadOnlyList<string> Cues { get; }
        /// <summary>The names that its Emit events can have.</summary>
        public IReadOnlyList<string> Emits { get; }
        /// <summary>It has <c>body: none</c>: its actors have no pose, and there is nothing to show.</summary>
        public bool Bodiless { get; }
        /// <summary>
        /// The keys outside its strikes that are expressions, such as <c>health.max</c>, <c>body.speed</c>,
        /// <c>hearing</c> or <c>sight.cones.0.fov</c>.
        /// </summary>
        public IReadOnlyList<string> Computed { get; }
        /// <summary>Of its body, in metres.</summary>
        public float Radius { get; }
        /// <summary>Likewise.</summary>
        public float Height { get; }
        /// <summary>The game moves its body, and calls SetPosition.</summary>
        public bool ByHost { get; }
        /// <summary>What it can see. Empty for a kind without sight.</summary>
        public IReadOnlyList<ConeInfo> Cones { get; }
    }

    /// <summary>An argument that the Call events of an action bring.</summary>
    public sealed class ActionParameter
    {
        internal unsafe ActionParameter(skulk_action_parameter* from)
        {
            Name = Utf8.Decode(from->name);
            Type = from->type;
        }

        /// <summary>
        /// As under the action's <c>params</c>. A link's action gets the points <c>from</c> and <c>to</c>.
        /// </summary>
        public string Name { get; }
        /// <summary>If it has no default, calls may give it different types. This is then that of the first.</summary>
        public SkulkValueType Type { get; }
    }

    /// <summary>One of the actions that the scene leaves to the game.</summary>
    public sealed class ActionInfo
    {
        internal unsafe ActionInfo(skulk_action_info* from)
        {
            Name = Utf8.Decode(from->name);
            var parameters = new ActionParameter[(int)from->parameter_count];
            for (int i = 0; i < parameters.Length; ++i) parameters[i] = new ActionParameter(from->parameters[i]);
            Parameters = parameters;
        }

        /// <summary>For SetHandler.</summary>
        public string Name { get; }
        /// <summary>Empty if no brain calls the action and no link uses it.</summary>
        public IReadOnlyList<ActionParameter> Parameters { get; }
    }

    /// <summary>An actor that the scene places and names.</summary>
    public sealed class NamedActorInfo
    {
        internal unsafe NamedActorInfo(skulk_named_actor_info* from)
        {
            Name = Utf8.Decode(from->name);
            Kind = (int)from->kind;
            Position = from->position;
            Squad = Utf8.Decode(from->squad);
        }

        /// <summary>For Find.</summary>
        public string Name { get; }
        /// <summary>An index into the scene's kinds.</summary>
        public int Kind { get; }
        /// <summary>Where the scene places it.</summary>
        public Vec3 Position { get; }
        /// <summary>The squad in which it begins; empty if none.</summary>
        public string Squad { get; }
    }

    /// <summary>A named place, from the scene or from its level file.</summary>
    public sealed class MarkInfo
    {
        internal unsafe MarkInfo(skulk_mark_info* from)
        {
            Name = Utf8.Decode(from->name);
            Position = from->position;
            Radius = from->radius;
        }

        /// <summary>For Mark.</summary>
        public string Name { get; }
        /// <summary>Its centre.</summary>
        public Vec3 Position { get; }
        /// <summary>In metres; 0 for a single point.</summary>
        public float Radius { get; }
    }

    /// <summary>A part of the level that can be opened and closed.</summary>
    public sealed class GateInfo
    {
        internal unsafe GateInfo(skulk_gate_info* from)
        {
            Name = Utf8.Decode(from->name);
            Open = from->open != 0;
        }

        /// <summary>For SetGate.</summary>
        public string Name { get; }
        /// <summary>Whether it is open in a new world.</summary>
        public bool Open { get; }
    }

    /// <summary>A source of waves of actors.</summary>
    public sealed class SpawnerInfo
    {
        internal unsafe SpawnerInfo(skulk_spawner_info* from)
        {
            Name = Utf8.Decode(from->name);
            Kind = (int)from->kind;
            Position = from->position;
            var kinds = new int[(int)from->kind_count];
            for (int i = 0; i < kinds.Length; ++i) kinds[i] = (int)from->kinds[i];
            Kinds = kinds;
            Squad = Utf8.Decode(from->squad);
        }

        /// <summary>As in the events Wave and Cleared.</summary>
        public string Name { get; }
        /// <summary>An index into the scene's kinds.</summary>
        public int Kind { get; }
        /// <summary>Where its actors appear.</summary>
        public Vec3 Position { get; }
        /// <summary>Those of all its waves, with Kind first.</summary>
        public IReadOnlyList<int> Kinds { get; }
        /// <summary>The squad that its actors join; empty if none.</summary>
        public string Squad { get; }
    }

    /// <summary>One of the scene's squads.</summary>
    public sealed class SquadInfo
    {
        internal unsafe SquadInfo(skulk_squad_info* from)
        {
            Name = Utf8.Decode(from->name);
            var variables = new VariableInfo[(int)from->variable_count];
            for (int i = 0; i < variables.Length; ++i) variables[i] = new VariableInfo(from->variables[i]);
            Variables = variables;
        }

        /// <summary>For FindSquad and AddSquad.</summary>
        public string Name { get; }
        /// <summary>In the scene's order. It also has those of other squads, as zeros.</summary>
        public IReadOnlyList<VariableInfo> Variables { get; }
    }

    /// <summary>
    /// What a pack's scene declares and uses, for an engine's inspector or for generating typed wrappers. Points
    /// have the form of the pack's level, or the 2D form if it has none yet.
    /// </summary>
    public sealed class SceneInfo
    {
        internal unsafe SceneInfo(skulk_scene_info* from)
        {
            var kinds = new KindInfo[(int)from->kind_count];
            for (int i = 0; i < kinds.Length; ++i) kinds[i] = new KindInfo(from->kinds[i]);
            Kinds = kinds;
            var actions = new ActionInfo[(int)from->action_count];
            for (int i = 0; i < actions.Length; ++i) actions[i] = new ActionInfo(from->actions[i]);
            Actions = actions;
            var signals = new string[(int)from->signal_count];
            for (int i = 0; i < signals.Length; ++i) signals[i] = Utf8.Decode(from->signals[i]);
            Signals = signals;
            var cues = new string[(int)from->cue_count];
            for (int i = 0; i < cues.Length; ++i) cues[i] = Utf8.Decode(from->cues[i]);
            Cues = cues;
            var emits = new string[(int)from->emit_count];
            for (int i = 0; i < emits.Length; ++i) emits[i] = Utf8.Decode(from->emits[i]);
            Emits = emits;
            var actors = new NamedActorInfo[(int)from->actor_count];
            for (int i = 0; i < actors.Length; ++i) actors[i] = new NamedActorInfo(from->actors[i]);
            Actors = actors;
            var marks = new MarkInfo[(int)from->mark_count];
            for (int i = 0; i < marks.Length; ++i) marks[i] = new MarkInfo(from->marks[i]);
            Marks = marks;
            var gates = new GateInfo[(int)from->gate_count];
            for (int i = 0; i < gates.Length; ++i) gates[i] = new GateInfo(from->gates[i]);
            Gates = gates;
            var spawners = new SpawnerInfo[(int)from->spawner_count];
            for (int i = 0; i < spawners.Length; ++i) spawners[i] = new SpawnerInfo(from->spawners[i]);
            Spawners = spawners;
            var globals = new VariableInfo[(int)from->global_count];
            for (int i = 0; i < globals.Length; ++i) globals[i] = new VariableInfo(from->globals[i]);
            Globals = globals;
            var squads = new SquadInfo[(int)from->squad_count];
            for (int i = 0; i < squads.Length; ++i) squads[i] = new SquadInfo(from->squads[i]);
            Squads = squads;
        }

        /// <summary>A pose's <c>kind</c> is an index into them.</summary>
        public IReadOnlyList<KindInfo> Kinds { get; }
        /// <summary>In the scene's order.</summary>
        public IReadOnlyList<ActionInfo> Actions { get; }
        /// <summary>All that the scene sends or reads with <c>got</c>, sorted.</summary>
        public IReadOnlyList<string> Signals { get; }
        /// <summary>Those of all kinds, sorted.</summary>
        public IReadOnlyList<string> Cues { get; }
        /// <summary>Those of all kinds, sorted.</summary>
        public IReadOnlyList<string> Emits { get; }
        /// <summary>In the scene's order.</summary>
        public IReadOnlyList<NamedActorInfo> Actors { get; }
        /// <summary>Sorted by name.</summary>
        public IReadOnlyList<MarkInfo> Marks { get; }
        /// <summary>In the scene's order.</summary>
        public IReadOnlyList<GateInfo> Gates { get; }
        /// <summary>In the scene's order.</summary>
        public IReadOnlyList<SpawnerInfo> Spawners { get; }
        /// <summary>In the scene's order, without those of the type <c>per_actor</c>.</summary>
        public IReadOnlyList<VariableInfo> Globals { get; }
        /// <summary>In the scene's order.</summary>
        public IReadOnlyList<SquadInfo> Squads { get; }
    }

    /// <summary>One mistake in a scene, with its place.</summary>
    public sealed class Diagnostic
    {
        internal unsafe Diagnostic(skulk_diagnostic* from)
        {
            Severity = from->severity;
            File = Utf8.Decode(from->file);
            Line = (int)from->line;
            Column = (int)from->column;
            Message = Utf8.Decode(from->message);
        }

        /// <summary>An error or a warning.</summary>
        public Severity Severity { get; }
        /// <summary>The path of the scene, or of the included file that has the mistake.</summary>
        public string File { get; }
        /// <summary>From 1; 0 if it is about the whole file.</summary>
        public int Line { get; }
        /// <summary>From 1, in characters; 0 if it is about the whole file.</summary>
        public int Column { get; }
        /// <summary>What is wrong and what to change, without the place.</summary>
        public string Message { get; }
    }

    /// <summary>What a check of a scene found.</summary>
    public sealed class CheckReport
    {
        internal unsafe CheckReport(skulk_check_report* from)
        {
            Ok = from->ok != 0;
            var diagnostics = new Diagnostic[(int)from->diagnostic_count];
            for (int i = 0; i < diagnostics.Length; ++i) diagnostics[i] = new Diagnostic(from->diagnostics[i]);
            Diagnostics = diagnostics;
        }

        /// <summary>True if no diagnostic is an error.</summary>
        public bool Ok { get; }
        /// <summary>In the order of the files and their lines.</summary>
        public IReadOnlyList<Diagnostic> Diagnostics { get; }
    }

    // End of generated code.
}
