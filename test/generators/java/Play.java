import java.util.List;
import javax.ws.rs.WebApplicationException;
import javax.ws.rs.client.ClientRequestFilter;
import javax.ws.rs.core.MediaType;
import org.jboss.resteasy.client.jaxrs.ResteasyClientBuilder;
import org.jboss.resteasy.client.jaxrs.ResteasyWebTarget;
import umpire.ApiProviders;
import umpire.model.*;
import umpire.params.*;
import umpire.spec.*;

public class Play {
  public static void main(String[] args) throws Exception {
    var json = new ApiProviders.MyJacksonJaxbJsonProvider();
    json.locateMapper(Object.class, MediaType.APPLICATION_JSON_TYPE).registerModule(new PlainUnions());
    ClientRequestFilter asAda = request -> {
      request.getHeaders().putSingle("Authorization", "Bearer " + System.getenv("UMPIRE_KEY"));
      request.getHeaders().putSingle("X-Player", "ada");
    };
    ResteasyWebTarget umpire = new ResteasyClientBuilder().build().register(json).register(asAda).target(System.getenv("UMPIRE_URL"));

    playCodebreaker(umpire.proxy(CodebreakerApiSpec.class));
    playScoundrel(umpire.proxy(ScoundrelApiSpec.class));
    playStealth(umpire.proxy(StealthApiSpec.class));
    playWavingHands(umpire.proxy(WavingHandsApiSpec.class));
    var games = umpire.proxy(GeneralApiSpec.class).listGames(new ListGamesParams().ended(true)).getItems();
    java.util.Collections.reverse(games);
    for (var game : games) System.out.println(game.getKind() + ": " + game.getStatus() + " at step " + game.getStep());
  }

  static void playCodebreaker(CodebreakerApiSpec api) {
    var options = new NewCodebreakerGame().preset(CodebreakerPreset.WORDLE).seed("clients");
    var game = api.createCodebreakerGame(new CreateCodebreakerGameParams(), options);
    var moving = new MakeCodebreakerMoveParams().id(game.getId());
    try {
      api.makeCodebreakerMove(moving, new CodebreakerMoveRequest().guess(new CodebreakerCode.StringValueWrapper().value("qqqqq")));
      throw new IllegalStateException("A guess that is no word was accepted.");
    } catch (WebApplicationException refusal) {
      System.out.println("refused: " + refusal.getResponse().readEntity(Problem.class).getCode());
    }
    while (game.getFinishedAt().isEmpty()) {
      var hint = api.getCodebreakerHint(new GetCodebreakerHintParams().id(game.getId()), new CodebreakerHintRequest().tier(2));
      game = api.makeCodebreakerMove(moving, new CodebreakerMoveRequest().guess(hint.getMove().getGuess())).getGame();
    }
  }

  static void playScoundrel(ScoundrelApiSpec api) {
    var game = api.createScoundrelGame(new CreateScoundrelGameParams(), new NewScoundrelGame().seed("clients"));
    while (game.getFinishedAt().isEmpty()) {
      var move = game.getState().getLegalMoves().get(0).getMove();
      var request = new ScoundrelMoveRequest().type(move.getType()).card(move.getCard()).weapon(move.getWeapon());
      game = api.makeScoundrelMove(new MakeScoundrelMoveParams().id(game.getId()), request).getGame();
    }
  }

  static void playStealth(StealthApiSpec api) {
    var guards = List.of(
        new StealthPost().type("rotating").row(0).col(2).facing(StealthDirection.UP),
        new StealthPost().type("static").row(4).col(0).radius(1));
    // The generator begins this as an empty list, and only a patrolling guard may have it.
    for (var guard : guards) guard.path(null);
    var layout = new StealthLayout().grid(List.of("S...#", ".#...", "...#G", "#####", ".....")).guards(guards);
    var game = api.createStealthGame(new CreateStealthGameParams(), new NewStealthGame().layout(layout));
    for (var move : api.solveStealth(new SolveStealthParams(), new StealthSolveRequest().layout(layout)).getMoves().get()) {
      var request = new StealthMoveRequest().type(move.getType()).direction(move.getDirection());
      api.makeStealthMove(new MakeStealthMoveParams().id(game.getId()), request);
    }
  }

  static void playWavingHands(WavingHandsApiSpec api) {
    var options = new NewWavingHandsGame().opponents(List.of(new Opponent().type("bot"))).seed("clients");
    var game = api.createWavingHandsGame(new CreateWavingHandsGameParams(), options);
    while (game.getFinishedAt().isEmpty()) {
      var stab = new WavingHandsMoveRequest().left(WavingHandsGesture.STAB).right(WavingHandsGesture.W);
      game = api.makeWavingHandsMove(new MakeWavingHandsMoveParams().id(game.getId()), stab).getGame();
    }
  }
}
