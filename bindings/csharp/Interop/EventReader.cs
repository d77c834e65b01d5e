using System;

namespace Skulk.Interop
{
    /// <summary>Copies native events to managed memory, which its next use overwrites.</summary>
    sealed unsafe class EventReader
    {
        readonly Texts texts;
        readonly Reused<SkulkEvent> events = new Reused<SkulkEvent>();
        readonly Reused<Argument> arguments = new Reused<Argument>();
        readonly Reused<Vec3> points = new Reused<Vec3>();

        public EventReader(Texts texts) { this.texts = texts; }

        public ArraySegment<SkulkEvent> Read(skulk_event* first, int count)
        {
            events.Clear();
            arguments.Clear();
            points.Clear();
            ArraySegment<SkulkEvent> all = events.Take(count);
            for (int i = 0; i < count; ++i) all[i] = new SkulkEvent(first + i, texts, ArgumentsOf(first + i));
            return all;
        }

        ArraySegment<Argument> ArgumentsOf(skulk_event* from)
        {
            ArraySegment<Argument> own = arguments.Take((int)from->argument_count);
            for (int i = 0; i < own.Count; ++i)
            {
                skulk_argument* argument = from->arguments + i;
                own[i] = new Argument(texts.Get(argument->name), Value.From(&argument->value, texts, points));
            }
            return own;
        }
    }
}
