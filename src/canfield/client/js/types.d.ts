// The types that the whole page speaks of, which no module needs to import.

/** What carries out an action, or a step of one. */
type Act<Details = void> = (state: State, details: Details) => State;

type App = import("./app/app.js").App;
type Review = import("./model/actions/reviewing.js").Review;
type Grade = import("./model/answers.js").Grade;
type DealFiles = import("./model/catalogue.js").DealFiles;
type Puzzling = import("./model/puzzles.js").Puzzling;
type GameRecord = import("./model/record/game-record.js").GameRecord;
type Choices = import("./model/record/settings.js").Choices;
type Way = import("./model/record/switching.js").Way;
type Training = import("./model/record/training.js").Training;
type Game = import("./model/rulebook/game.js").Game;
type Pile = import("./model/rulebook/table.js").Pile;
type Rules = import("./model/rulebook/table.js").Rules;
type Table = import("./model/rulebook/table.js").Table;
type Action = import("./model/state.js").Action;
type Notice = import("./model/state.js").Notice;
type State = import("./model/state.js").State;
type Source = import("./model/view/notices.js").Source;
type Trouble = import("./model/words/storage.js").Trouble;
