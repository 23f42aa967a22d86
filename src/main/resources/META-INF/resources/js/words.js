// The words that the gestures view can show, in English and Dutch. The other views are in English.

import { get, view } from "./state.js";

const WORDS = {
  files: ["Files", "Bestanden"],
  gestures: ["Gestures", "Gebaren"],
  command: ["The same with curl", "Hetzelfde met curl"],
  tryAgain: ["Try again", "Opnieuw proberen"],
  waiting: ["One moment…", "Een ogenblik…"],
  offline: ["The server cannot be reached.", "De server is niet bereikbaar."],
  slow: ["The server took too long to answer.", "De server deed er te lang over."],
  busy: ["The server is busy. Give it a moment.", "De server heeft het druk. Wacht even."],
  broken: ["Something went wrong at the server.", "Er ging iets mis bij de server."],
  forbidden: ["This server only answers signed requests.", "Deze server beantwoordt alleen ondertekende verzoeken."],
  refused: ["This link does not hold a match that can be judged.", "Deze link bevat geen geldige wedstrijd."],
  badSet: [
    "These gestures make no game. List an odd number of different names, 3 to 101, so that each beats the half after it: rock before scissors, and scissors before paper.",
    "Met deze gebaren valt niet te spelen. Geef een oneven aantal verschillende namen, van 3 tot 101, zodat elk de helft erna verslaat: steen vóór schaar, en schaar vóór blad.",
  ],
  language: ["Language", "Taal"],
  game: ["Gestures", "Gebaren"],
  five: ["with lizard and Spock", "met hagedis en Spock"],
  classic: ["the classic three", "de klassieke drie"],
  own: ["my own", "mijn eigen"],
  ownHelp: [
    "Separated by commas. Each beats the half that follow it.",
    "Gescheiden door komma's. Elk verslaat de helft die erna komt.",
  ],
  against: ["Against", "Tegen"],
  theComputer: ["the computer", "de computer"],
  aPerson: ["someone here", "iemand hier"],
  firstTo: ["First to", "Eerste tot"],
  undo: ["Undo", "Ongedaan maken"],
  newMatch: ["New match", "Nieuwe wedstrijd"],
  you: ["You", "Jij"],
  computer: ["Computer", "Computer"],
  player1: ["Player 1", "Speler 1"],
  player2: ["Player 2", "Speler 2"],
  pick: ["Pick your gesture.", "Kies je gebaar."],
  firstPicks: ["Player 1, pick while player 2 looks away.", "Speler 1, kies terwijl speler 2 wegkijkt."],
  secondPicks: ["Player 1 has picked. Player 2, your turn.", "Speler 1 heeft gekozen. Speler 2, jouw beurt."],
  youWin: ["You win the match.", "Jij wint de wedstrijd."],
  winsTheMatch: ["wins the match.", "wint de wedstrijd."],
  draw: ["a draw", "gelijkspel"],
  whoBeatsWhom: ["Who beats whom", "Wie verslaat wie"],
  arrows: ["An arrow points from the winner to the loser.", "Een pijl wijst van de winnaar naar de verliezer."],
  someArrows: ["The arrows are those of one gesture.", "De pijlen zijn die van één gebaar."],
  allRules: ["All the rules", "Alle regels"],
};

/** @typedef {keyof typeof WORDS} Word */

export const language = () => (view() === "gestures" && get("lang") === "nl" ? "nl" : "en");

/** @param {Word} name */
export const word = (name) => String(WORDS[name][language() === "nl" ? 1 : 0]);
