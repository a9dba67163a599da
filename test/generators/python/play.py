import json
import os
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import umpire as u


def call(reply_type, path, body=None):
    """quicktype makes only the models, so this is the whole client. Without a body it is a GET."""
    headers = {"Authorization": f"Bearer {os.environ['UMPIRE_KEY']}", "X-Player": "ada"}
    data = body and json.dumps(body.to_dict()).encode()
    with urlopen(Request(f"{os.environ['UMPIRE_URL']}/v1/{path}", data, headers)) as response:
        return reply_type.from_dict(json.load(response))


def play_codebreaker():
    options = u.NewCodebreakerGame(preset=u.CodebreakerPreset.WORDLE, seed="clients")
    game = call(u.CodebreakerGame, "codebreaker/games", options)
    path = f"codebreaker/games/{game.id}"
    try:
        call(u.CodebreakerMoveReply, f"{path}/moves", u.CodebreakerMoveRequest(guess="qqqqq"))
        raise AssertionError("A guess that is no word was accepted.")
    except HTTPError as refusal:
        print("refused:", u.Problem.from_dict(json.load(refusal)).code)
    while game.finished_at is None:
        hint = call(u.CodebreakerHint, f"{path}/hint", u.CodebreakerHintRequest(tier=2))
        game = call(u.CodebreakerMoveReply, f"{path}/moves", u.CodebreakerMoveRequest(guess=hint.move.guess)).game


def play_scoundrel():
    game = call(u.ScoundrelGame, "scoundrel/games", u.NewScoundrelGame(seed="clients"))
    while game.finished_at is None:
        move = game.state.legal_moves[0].move
        request = u.ScoundrelMoveRequest(type=move.type, card=move.card, weapon=move.weapon)
        game = call(u.ScoundrelMoveReply, f"scoundrel/games/{game.id}/moves", request).game


def play_stealth():
    guards = [
        u.StealthPost(type=u.StealthGuardType.ROTATING, row=0, col=2, facing=u.StealthDirection.UP),
        u.StealthPost(type=u.StealthGuardType.STATIC, row=4, col=0, radius=1),
    ]
    layout = u.StealthLayout(grid=["S...#", ".#...", "...#G", "#####", "....."], guards=guards)
    game = call(u.StealthGame, "stealth/games", u.NewStealthGame(layout=layout))
    for move in call(u.StealthSolution, "stealth/solve", u.StealthSolveRequest(layout=layout)).moves:
        request = u.StealthMoveRequest(type=move.type, direction=move.direction)
        call(u.StealthMoveReply, f"stealth/games/{game.id}/moves", request)


def play_waving_hands():
    options = u.NewWavingHandsGame(opponents=[u.Opponent(type=u.OpponentType.BOT)], seed="clients")
    game = call(u.WavingHandsGame, "waving-hands/games", options)
    while game.finished_at is None:
        stab = u.WavingHandsMoveRequest(left=u.WavingHandsGesture(">"), right=u.WavingHandsGesture.W)
        game = call(u.WavingHandsMoveReply, f"waving-hands/games/{game.id}/moves", stab).game


play_codebreaker()
play_scoundrel()
play_stealth()
play_waving_hands()
for game in reversed(call(u.GameList, "games?ended=true").items):
    print(f"{game.kind}: {game.status.value} at step {game.step}")
