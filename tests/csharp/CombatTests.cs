using System.Linq;
using Skulk;

static class CombatTests
{
    const string Scene = @"skulk: 1
level: {size: [30, 10]}
squads: {alpha: {vars: {motto: onward}}}
kinds:
  hero:
    team: players
    vars: {haste: 2}
    body: {speed: 2 * haste}
    strikes:
      bolt: {range: 9, projectile: {speed: 30}}
      flask: {damage: 4, range: 20, projectile: {speed: 10, gravity: 10, by: host}}
  orc: {health: 10}
  fate: {body: none}
actors:
  - {name: hero, kind: hero, at: [5, 5]}
  - {name: orc, kind: orc, at: [15, 5], squad: alpha}
  - {kind: fate}
";

    static World Open()
    {
        using (Pack pack = Author.LoadSceneText(Scene)) return new World(pack);
    }

    public static void TheGameLobsAProjectileAndReportsItsHit()
    {
        using (World world = Open())
        {
            ActorId hero = world.Find("hero"), orc = world.Find("orc");
            world.Strike(hero, "flask", orc);
            SkulkEvent shot = world.RunUntil(SkulkEventType.Shot);
            ProjectilePose flask = world.Projectiles[0];
            Check.Equal((flask.Ticket, flask.Strike, flask.ByHost), (shot.Ticket, 1, true));
            Check.That(flask.Height > shot["height"].Number && shot["climb"].Number > 0, "it rises");
            world.Impact(shot.Ticket, new Vec3(15, 5), orc);
            world.Push(orc, new Vec3(0, 2));
            world.Advance(0.25f);
            Check.Equal(world.Info(orc).Health, 6f);
            Check.Near(world.Info(orc).Pose.Position.Y, 7, 0.05f);
        }
    }

    public static void ShootingAndReadingProjectilesMakesNoGarbage()
    {
        using (World world = Open())
        {
            ActorId hero = world.Find("hero");
            Check.MakesNoGarbage(50, () =>
            {
                world.Strike(hero, "bolt", at: new Vec3(9, 5));
                world.Advance(0.02f);
                Check.That(world.Projectiles.Length > 0 && world.Events.Length > 0, "it shoots");
            });
        }
    }

    public static void SquadsAreMadeFilledAndRemoved()
    {
        using (World world = Open())
        {
            ActorId orc = world.Find("orc");
            Check.Equal(world.SquadOf(orc), world.FindSquad("alpha"));
            Check.Equal(world.SquadVar(world.AddSquad(), "motto").Text, "");
            SquadId squad = world.AddSquad("alpha");
            world.SetSquad(orc, squad);
            world.SetSquadVar(squad, "motto", "señal");
            Check.Equal((world.SquadMembers(squad).ToArray().Single(), world.SquadLeader(squad)), (orc, orc));
            Check.Equal(world.SquadVar(squad, "motto").Text, "señal");
            Check.That(world.RemoveSquad(squad) && !world.RemoveSquad(squad), "its id goes stale");
            Check.That(!world.SetSquad(orc, squad) && world.SquadOf(orc).IsNull, "nobody is in it");
        }
    }

    public static void DirectorsAndComputedNumbersCanBeToldApart()
    {
        using (World world = Open())
        using (Pack pack = world.GetPack())
        {
            SceneInfo info = pack.Info();
            Check.Equal((world.Actors.Length, world.Poses.Length, info.Kinds[2].Bodiless), (3, 2, true));
            Check.Equal((info.Kinds[0].Computed.Single(), world.TopSpeed(world.Find("hero"))), ("body.speed", 4f));
            Check.Equal(info.Squads.Single().Variables.Single().Text, "onward");
        }
    }
}
