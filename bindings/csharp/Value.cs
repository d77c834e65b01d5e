using System;
using Skulk.Interop;

namespace Skulk
{
    /// <summary>
    /// A variable's value, or an argument of one of the game's actions. Only the member that Type names is meaningful.
    /// </summary>
    public readonly struct Value
    {
        public readonly SkulkValueType Type;
        public readonly float Number;
        public readonly bool Boolean;
        public readonly string Text;
        public readonly Vec3 Point;
        public readonly ActorId Actor;
        readonly ArraySegment<Vec3> points;

        Value(SkulkValueType type, float number = 0, bool boolean = false, string text = "", Vec3 point = default,
              ArraySegment<Vec3> points = default, ActorId actor = default)
        {
            Type = type;
            Number = number;
            Boolean = boolean;
            Text = text;
            Point = point;
            Actor = actor;
            this.points = points;
        }

        internal static unsafe Value From(skulk_value* value, Texts texts, Reused<Vec3> points) =>
            new Value(value->type, value->number, value->boolean != 0, texts.Get(value->text), value->point,
                      points.Add(new ReadOnlySpan<Vec3>(value->points, (int)value->point_count)), value->actor);

        /// <summary>The caller has pinned its text and its points.</summary>
        internal unsafe skulk_value ToNative(byte* text, Vec3* first) => new skulk_value
        {
            type = Type,
            number = Number,
            boolean = Native.Flag(Boolean),
            point = Point,
            actor = Actor,
            text = text,
            points = first,
            point_count = (UIntPtr)points.Count,
        };

        /// <summary>
        /// In a value from a world, these last as long as its event, or until the next variable is read.
        /// </summary>
        public ReadOnlySpan<Vec3> Points => points;

        public static implicit operator Value(float number) => new Value(SkulkValueType.Number, number: number);
        public static implicit operator Value(bool boolean) => new Value(SkulkValueType.Boolean, boolean: boolean);
        public static implicit operator Value(string text) => new Value(SkulkValueType.Text, text: text);
        public static implicit operator Value(Vec3 point) => new Value(SkulkValueType.Point, point: point);
        public static implicit operator Value(ActorId actor) => new Value(SkulkValueType.Actor, actor: actor);
        public static implicit operator Value(Vec3[] points) =>
            new Value(SkulkValueType.Points, points: new ArraySegment<Vec3>(points));
    }

    /// <summary>A start value for one of a new actor's variables.</summary>
    public readonly struct NamedValue
    {
        public readonly string Name;
        public readonly Value Value;

        public NamedValue(string name, Value value) { Name = name; Value = value; }
    }

    public readonly struct Argument
    {
        public readonly string Name;
        public readonly Value Value;

        internal Argument(string name, Value value) { Name = name; Value = value; }
    }
}
