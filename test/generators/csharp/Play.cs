// NSwag has no type for a union of plain values, so these two are left out of its output.
global using CodebreakerCode = object;
global using PhraseValue = object;
using Umpire;

var http = new HttpClient();
http.DefaultRequestHeaders.Add("Authorization", $"Bearer {Environment.GetEnvironmentVariable("UMPIRE_KEY")}");
http.DefaultRequestHeaders.Add("X-Player", "ada");
var umpire = new Client(http) { BaseUrl = Environment.GetEnvironmentVariable("UMPIRE_URL") };

var puzzle = await umpire.CreateCodebreakerGameAsync(body: new() { Preset = CodebreakerPreset.Wordle, Seed = "clients" });
try
{
    await umpire.MakeCodebreakerMoveAsync(puzzle.Id, body: new() { Guess = "qqqqq" });
    throw new Exception("A guess that is no word was accepted.");
}
catch (ApiException<Problem> refusal)
{
    Console.WriteLine($"refused: {refusal.Result.Code}");
}
while (puzzle.FinishedAt == null)
{
    var hint = await umpire.GetCodebreakerHintAsync(puzzle.Id, body: new() { Tier = 2 });
    puzzle = (await umpire.MakeCodebreakerMoveAsync(puzzle.Id, body: new() { Guess = hint.Move.Guess })).Game;
}

var run = await umpire.CreateScoundrelGameAsync(body: new() { Seed = "clients" });
while (run.FinishedAt == null)
{
    var move = run.State.LegalMoves.First().Move;
    var request = new ScoundrelMoveRequest { Type = move.Type, Card = move.Card, Weapon = move.Weapon };
    run = (await umpire.MakeScoundrelMoveAsync(run.Id, body: request)).Game;
}

var layout = new StealthLayout
{
    Grid = ["S...#", ".#...", "...#G", "#####", "....."],
    Guards =
    [
        new() { Type = StealthGuardType.Rotating, Row = 0, Col = 2, Facing = StealthDirection.Up },
        new() { Type = StealthGuardType.Static, Row = 4, Col = 0, Radius = 1 },
    ],
};
var level = await umpire.CreateStealthGameAsync(body: new() { Layout = layout });
foreach (var move in (await umpire.SolveStealthAsync(new() { Layout = layout })).Moves)
{
    level = (await umpire.MakeStealthMoveAsync(level.Id, body: new() { Type = move.Type, Direction = move.Direction })).Game;
}

var duel = await umpire.CreateWavingHandsGameAsync(body: new() { Opponents = [new() { Type = OpponentType.Bot }], Seed = "clients" });
while (duel.FinishedAt == null)
{
    var stab = new WavingHandsMoveRequest { Left = WavingHandsGesture.Gt, Right = WavingHandsGesture.W };
    duel = (await umpire.MakeWavingHandsMoveAsync(duel.Id, body: stab)).Game;
}

foreach (var game in (await umpire.ListGamesAsync(ended: true)).Items.Reverse())
{
    Console.WriteLine($"{game.Kind}: {game.Status} at step {game.Step}");
}
