using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Skulk.Interop
{
    /// <summary>
    /// Draws a world through an IDebugDraw. The shapes are gathered first, so that the game's code runs outside the
    /// native call, where it may throw or change the world.
    /// </summary>
    sealed unsafe class Drawing
    {
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void LineFunction(IntPtr user, Vec3 from, Vec3 to, SkulkColor color);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void TriangleFunction(IntPtr user, Vec3 a, Vec3 b, Vec3 c, SkulkColor color);
        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        delegate void TextFunction(IntPtr user, Vec3 at, IntPtr text, SkulkColor color);

        struct Shape
        {
            public Vec3 A, B, C;
            public SkulkColor Color;
            public bool IsTriangle;
            public string Text;
        }

        static readonly LineFunction line = OnLine;
        static readonly TriangleFunction triangle = OnTriangle;
        static readonly TextFunction label = OnText;
        static readonly skulk_debug_draw functions = new skulk_debug_draw
        {
            line = Marshal.GetFunctionPointerForDelegate(line),
            triangle = Marshal.GetFunctionPointerForDelegate(triangle),
            text = Marshal.GetFunctionPointerForDelegate(label),
        };
        [ThreadStatic] static Drawing gathering;

        readonly List<Shape> shapes = new List<Shape>();
        readonly Texts texts;

        public Drawing(Texts texts) { this.texts = texts; }

        public void Run(Handle world, IDebugDraw draw, Overlay overlays, ActorId only)
        {
            skulk_debug_draw native = functions;
            shapes.Clear();
            gathering = this;
            Errors.Check(Native.skulk_world_draw(world, &native, overlays, only));
            foreach (Shape shape in shapes)
            {
                if (shape.Text != null) draw.Text(shape.A, shape.Text, shape.Color);
                else if (shape.IsTriangle) draw.Triangle(shape.A, shape.B, shape.C, shape.Color);
                else draw.Line(shape.A, shape.B, shape.Color);
            }
        }

        [MonoPInvokeCallback(typeof(LineFunction))]
        static void OnLine(IntPtr user, Vec3 from, Vec3 to, SkulkColor color) =>
            gathering.shapes.Add(new Shape { A = from, B = to, Color = color });

        [MonoPInvokeCallback(typeof(TriangleFunction))]
        static void OnTriangle(IntPtr user, Vec3 a, Vec3 b, Vec3 c, SkulkColor color) =>
            gathering.shapes.Add(new Shape { A = a, B = b, C = c, Color = color, IsTriangle = true });

        [MonoPInvokeCallback(typeof(TextFunction))]
        static void OnText(IntPtr user, Vec3 at, IntPtr text, SkulkColor color) =>
            gathering.shapes.Add(new Shape { A = at, Text = gathering.texts.Get((byte*)text), Color = color });
    }
}
