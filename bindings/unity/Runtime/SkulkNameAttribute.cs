using System;
using UnityEngine;

namespace Skulk
{
    public enum NameList { Kinds, Actors, Squads, Marks, Actions, Strikes, Variables }

    /// <summary>Shows a string field as a drop-down of the names that the scene file has.</summary>
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SkulkNameAttribute : PropertyAttribute
    {
        public SkulkNameAttribute(NameList list) { List = list; }

        public NameList List { get; }
    }
}
