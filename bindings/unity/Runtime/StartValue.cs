using System;
using System.Globalization;
using System.Linq;
using UnityEngine;

namespace Skulk
{
    /// <summary>An actor's own start value for one of its kind's variables.</summary>
    [Serializable]
    public sealed class StartValue
    {
        [SkulkName(NameList.Variables)]
        public string name = "";
        [Tooltip("For a number, true or false, or a text.")]
        public string value = "";
        [Tooltip("For a point; for a list of points, which are its children; or for an actor.")]
        public Transform place;

        internal SkulkActor Actor =>
            place != null && place.TryGetComponent(out SkulkActor actor)
                ? actor : throw Needs("a Place that has a Skulk Actor");

        internal static SkulkValueType TypeOf(string name, KindInfo kind) =>
            kind.Variables.FirstOrDefault(variable => variable.Name == name)?.Type
            ?? throw new InvalidOperationException($"The kind '{kind.Name}' has no variable '{name}'.");

        internal Value Read(KindInfo kind, Axes axes)
        {
            SkulkValueType type = TypeOf(name, kind);
            if (type == SkulkValueType.Text) return value;
            if (type == SkulkValueType.Boolean)
            {
                return bool.TryParse(value, out bool flag) ? flag : throw Needs("true or false");
            }
            if (type == SkulkValueType.Number)
            {
                bool isNumber =
                    float.TryParse(value, NumberStyles.Float, CultureInfo.InvariantCulture, out float number);
                return isNumber ? number : throw Needs("a number, such as 2.5");
            }
            if (type == SkulkValueType.Actor) return Actor.Id;
            if (place == null) throw Needs("a Place");
            if (type == SkulkValueType.Point) return axes.ToSkulk(place.position);
            return axes.Route(place);
        }

        InvalidOperationException Needs(string what) =>
            new InvalidOperationException($"The variable '{name}' needs {what}.");
    }
}
