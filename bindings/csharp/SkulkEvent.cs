using System;
using Skulk.Interop;

namespace Skulk
{
    /// <summary>
    /// Something that happened. SkulkEventType says which fields each type fills; texts are never null.
    /// </summary>
    public readonly struct SkulkEvent
    {
        public readonly SkulkEventType Type;
        public readonly Outcome Outcome;
        public readonly uint Tick;
        public readonly ActorId Actor, Other;
        public readonly string Name, Detail;
        public readonly float Amount;
        public readonly Vec3 Position;
        public readonly Ticket Ticket;
        readonly ArraySegment<Argument> arguments;

        internal unsafe SkulkEvent(skulk_event* from, Texts texts, ArraySegment<Argument> arguments)
        {
            Type = from->type;
            Outcome = from->outcome;
            Tick = from->tick;
            Actor = from->actor;
            Other = from->other;
            Name = texts.Get(from->name);
            Detail = texts.Get(from->detail);
            Amount = from->amount;
            Position = from->position;
            Ticket = from->ticket;
            this.arguments = arguments;
        }

        /// <summary>The Cancel event of a call, for an engine's binding whose actor has left the world.</summary>
        internal SkulkEvent(SkulkEvent call)
        {
            this = call;
            Type = SkulkEventType.Cancel;
            arguments = default;
        }

        /// <summary>
        /// Read them before the next step, which reuses their memory. The rest of an event may be kept.
        /// </summary>
        public ReadOnlySpan<Argument> Arguments => arguments;

        /// <summary>The argument of this name.</summary>
        public Value this[string name]
        {
            get
            {
                foreach (Argument argument in Arguments)
                {
                    if (argument.Name == name) return argument.Value;
                }
                throw new SkulkException(ErrorCode.UnknownName, $"the event '{Name}' has no argument '{name}'");
            }
        }
    }
}
