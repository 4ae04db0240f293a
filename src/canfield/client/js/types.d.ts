// The types that the whole page speaks of, which no module needs to import.

/** What carries out an action, or a step of one. */
type Act<Details = void> = (state: State, details: Details) => State;

type App = import("./app/app.js").App;
type Reply = import("./engine/engine.js").Reply;
type Review = import("./model/actions/reviewing.js").Review;
type Grade = import("./model/answers.js").Grade;
type DealFiles = import("./model/catalogue.js").DealFiles;
type Puzzling = import("./model/puzzles.js").Puzzling;
type Format<Value> = import("./model/record/formats.js").Format<Value>;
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
type Failure = import("./model/state.js").Failure;
type Moment = import("./model/state.js").Moment;
type Source = import("./model/view/notices.js").Source;
type Trouble = import("./model/words/storage.js").Trouble;
type ReportTrouble = import("./storage/troubles.js").ReportTrouble;
type Aim = import("./table/aiming.js").Aim;
type Board = import("./table/board.js").Board;
type Hand = import("./table/hand.js").Hand;
type Point = import("./table/layout.js").Point;
type Box = import("./table/layout.js").Box;
type Layout = import("./table/layout.js").Layout;
type CardPlace = import("./table/layout.js").CardPlace;
type Room = import("./table/layout.js").Room;
type Scene = import("./table/table.js").Scene;
