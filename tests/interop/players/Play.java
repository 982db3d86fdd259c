// Plays Master Word with the client that openapi-generator makes for Java's own HttpClient.
import java.util.List;
import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

public class Play {
  static final long LARGE = 1L << 40;
  static final ApiClient client = new ApiClient();

  static Map<String, String> holder(Seat seat) {
    return Map.of("Authorization", "Bearer " + seat.getToken());
  }

  static MasterWordView send(Seat seat, Action action) throws ApiException {
    return new PlayApi(client).act(seat.getCode(), action, null, null, holder(seat)).getMasterWordView();
  }

  public static void main(String[] arguments) throws Exception {
    client.updateBaseUri(arguments[0]);
    var sessions = new SessionsApi(client);
    var play = new PlayApi(client);

    var deck = new DecksApi(client).uploadDeck("words", "hint,word\nBird,Puffin\n", null, null);
    var options = new MasterWordOptions().deck(deck.getId()).seconds(600).seed(LARGE);
    var creation = new MasterWordCreateRequest().game(MasterWordCreateRequest.GameEnum.MASTER_WORD);
    var al = sessions.createSession(new CreateRequest(creation.name("Al").side("guide").options(options)), null);
    var bo = sessions.joinSession(al.getCode(), new JoinRequest().name("Bo"), null);
    var cy = sessions.joinSession(al.getCode(), new JoinRequest().name("Cy"), null);

    var change = new SessionSetOptionsOptions(new MasterWordOptions().graceSeconds(7));
    var setOptions = new SessionSetOptions().type(SessionSetOptions.TypeEnum.SESSION_SET_OPTIONS);
    var shown = send(al, new Action(setOptions.options(change))).getOptions();
    System.out.println("options " + shown.getSeconds() + " " + shown.getGraceSeconds());
    var start = new Action(new SessionStart().type(SessionStart.TypeEnum.SESSION_START));
    try {
      send(bo, start);
    } catch (ApiException refusal) {
      var problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
      System.out.println("refused " + problem.getCode());
    }

    send(al, start);
    var begun = send(al, new Action(new MasterWordBegin().type(MasterWordBegin.TypeEnum.MASTER_WORD_BEGIN)));
    System.out.println("word " + begun.getState().getWord());
    for (var seeker : List.of(bo, cy)) {
      send(seeker, new Action(new MasterWordClue().type(MasterWordClue.TypeEnum.MASTER_WORD_CLUE).text("Flies")));
      send(seeker, new Action(new MasterWordPass().type(MasterWordPass.TypeEnum.MASTER_WORD_PASS)));
    }
    send(al, new Action(new MasterWordTokens().type(MasterWordTokens.TypeEnum.MASTER_WORD_TOKENS).count(2)));
    send(bo, new Action(new MasterWordSolution().type(MasterWordSolution.TypeEnum.MASTER_WORD_SOLUTION).text("Puffin")));
    System.out.println("status " + play.getView(al.getCode(), LARGE, null, holder(cy)).getMasterWordView().getStatus());

    System.out.print("record");
    for (var entry : play.getRecord(al.getCode(), 1L, holder(cy)).getMasterWordRecord().getActions()) {
      System.out.print(" " + client.getObjectMapper().valueToTree(entry.getAction()).get("type").asText());
    }
    System.out.println();
  }
}
