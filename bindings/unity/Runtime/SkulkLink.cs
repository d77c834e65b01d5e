using UnityEngine;

namespace Skulk
{
    /// <summary>Says more of the NavMeshLink or OffMeshLink on this object, which is a link without it too.</summary>
    [AddComponentMenu("skulk/Skulk Link")]
    [DisallowMultipleComponent]
    public sealed class SkulkLink : MonoBehaviour
    {
        [Tooltip("The game's action that crosses it, such as a climb. None: bodies cross in a straight line.")]
        [SkulkName(NameList.Actions)]
        public string call = "";
    }
}
