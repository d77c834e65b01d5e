using System;
using System.Collections.Generic;
using UnityEngine;

namespace Skulk
{
    /// <summary>
    /// Sets those of these parameters that the Animator has: a trigger named like each cue and strike; the bools Moving
    /// and Dead; and the floats Speed, DirectionX and DirectionY. The last two give the way of travel in four
    /// directions, for sprites.
    /// </summary>
    [AddComponentMenu("skulk/Skulk Animator")]
    [RequireComponent(typeof(SkulkActor))]
    public sealed class SkulkAnimator : MonoBehaviour
    {
        // A body that Unity moves is measured in ticks that do not line up with its frames.
        const float SpeedSmoothing = 0.1f;

        [Tooltip("None: the one on this object or below it.")]
        public Animator animator;

        readonly Dictionary<string, int> triggers = new Dictionary<string, int>();
        readonly Dictionary<string, int> values = new Dictionary<string, int>();
        SkulkActor actor;
        [NonSerialized] bool hasParameters;

        void OnEnable()
        {
            actor = GetComponent<SkulkActor>();
            actor.Happened += Play;
        }

        void OnDisable() => actor.Happened -= Play;

        void LateUpdate()
        {
            if (actor.Id.IsNull || !FindParameters()) return;
            SkulkPose pose = actor.Pose;
            Vector3 way = actor.world.Axes.Direction(90 * pose.Direction4);
            if (values.TryGetValue("Speed", out int id))
            {
                animator.SetFloat(id, pose.Speed, SpeedSmoothing, Time.deltaTime);
            }
            if (values.TryGetValue("Moving", out id)) animator.SetBool(id, pose.Moving);
            if (values.TryGetValue("Dead", out id)) animator.SetBool(id, pose.Dead);
            if (values.TryGetValue("DirectionX", out id)) animator.SetFloat(id, Mathf.Round(way.x));
            if (values.TryGetValue("DirectionY", out id)) animator.SetFloat(id, Mathf.Round(way.y + way.z));
        }

        // Not in OnEnable, as an Animator lists its parameters only once it has started.
        bool FindParameters()
        {
            if (hasParameters) return animator != null;
            if (animator == null) animator = GetComponentInChildren<Animator>();
            if (animator == null || !animator.isInitialized) return false;
            foreach (AnimatorControllerParameter parameter in animator.parameters)
            {
                bool isTrigger = parameter.type == AnimatorControllerParameterType.Trigger;
                (isTrigger ? triggers : values)[parameter.name] = parameter.nameHash;
            }
            return hasParameters = true;
        }

        void Play(SkulkEvent e)
        {
            if (e.Type != SkulkEventType.Cue && e.Type != SkulkEventType.Strike) return;
            if (FindParameters() && triggers.TryGetValue(e.Name, out int id)) animator.SetTrigger(id);
        }
    }
}
