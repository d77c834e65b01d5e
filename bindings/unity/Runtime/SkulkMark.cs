using UnityEngine;

namespace Skulk
{
    /// <summary>Puts one of the scene file's marks here. With children, it is a route through them.</summary>
    [AddComponentMenu("skulk/Skulk Mark")]
    public sealed class SkulkMark : MonoBehaviour
    {
        [Tooltip("One of the scene file's `marks`. Moving it during play starts running actions again.")]
        [SkulkName(NameList.Marks)]
        public string mark = "";
    }
}
