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

        /// <summary>In a value from a world, these last as long as its event, or until the next call of Var.</summary>
        public ReadOnlySpan<Vec3> Points => points;

        public static implicit operator Value(float number) => new Value(SkulkValueType.Number, number: number);
        public static implicit operator Value(bool boolean) => new Value(SkulkValueType.Boolean, boolean: boolean);
        public static implicit operator Value(string text) => new Value(SkulkValueType.Text, text: text);
        public static implicit operator Value(Vec3 point) => new Value(SkulkValueType.Point, point: point);
        public static implicit operator Value(ActorId actor) => new Value(SkulkValueType.Actor, actor: actor);
        public static implicit operator Value(Vec3[] points) =>
            new Value(SkulkValueType.Points, points: new ArraySegment<Vec3>(points));
    }

    public readonly struct Argument
    {
        public readonly string Name;
        public readonly Value Value;

        internal Argument(string name, Value value) { Name = name; Value = value; }
    }
}
