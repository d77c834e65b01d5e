using System.Linq;
using Skulk;

static class InfoTests
{
    public static void APackListsWhatItsSceneUses()
    {
        SceneInfo info;
        using (Pack pack = Author.LoadSceneText(Keep.Scene)) info = pack.Info();
        KindInfo guard = info.Kinds[1];
        Check.Equal((guard.Variables[0].Name, guard.Variables[0].Number), ("rage", 2f));
        Check.Equal((guard.Variables[4].Type, guard.Variables[4].Points[1]), (SkulkValueType.Points, new Vec3(3, 4)));
        Check.Equal(string.Join(" ", guard.Emits), "señal swung");
        Check.Equal(info.Signals.Single(), "alarm");
        Check.Equal(string.Join(" ", info.Actions.Single().Parameters.Select(each => each.Name)), "power way");
        Check.Equal((info.Actors[1].Name, info.Actors[1].Kind), ("Zoë", 1));
        Check.Equal((info.Gates.Single().Open, info.Marks.Single().Position), (true, new Vec3(5, 6)));
    }

    public static void AMarkCanBeMoved()
    {
        using (Pack pack = Author.LoadSceneText(Keep.Scene))
        using (Pack moved = pack.WithMark(pack.Info().Marks.Single().Name, new[] { new Vec3(7, 8) }))
        {
            Check.Equal(moved.Info().Marks.Single().Position, new Vec3(7, 8));
        }
    }
}
