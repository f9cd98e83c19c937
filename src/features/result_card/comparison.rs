//! How a game compares with a friend's, and which records it broke.

use minefield::Millis;

use crate::{
    app::{Msg, Phrase},
    board::Outcome,
    features::sharing::Friend,
    game::results::{Feat, GameResult, Records},
    ui::{Card, CardPart, Lane, Tone},
};

/// Puts the outcome of a race in the card's title, and the two games under its time.
pub(super) fn compare_with_friend(card: &mut Card, game: &GameResult, friend: &Friend) {
    let pace = &friend.pace;
    let (title, tone) = match game.outcome {
        Outcome::Won if game.time < pace.time() => (Msg::ChallengeWon, Tone::Good),
        Outcome::Won if game.time == pace.time() => (Msg::ChallengeTied, Tone::Good),
        Outcome::Won => (Msg::ChallengeLost, Tone::Plain),
        Outcome::Lost | Outcome::Abandoned => (Msg::ResultLost, Tone::Bad),
    };
    (card.title, card.tone) = (title.into(), tone);
    let progress = f64::from(game.progress().unwrap_or(0)) / 100.0;
    // Each bar shows how far that game was when the first of the two was won.
    let first_win: Millis = if game.outcome == Outcome::Won { game.time.min(pace.time()) } else { pace.time() };
    let own = match game.outcome {
        Outcome::Won => (first_win.max(1) as f64 / game.time.max(1) as f64, Phrase::seconds(game.time)),
        Outcome::Lost | Outcome::Abandoned => (progress, Phrase::whole_percent(progress)),
    };
    let lanes = [
        Lane { name: Msg::PaceYou.into(), share: own.0 as f32, value: own.1 },
        Lane { name: friend.short_name(), share: pace.share_at(first_win) as f32, value: Phrase::seconds(pace.time()) },
    ];
    card.controls.retain(|part| matches!(part, CardPart::Score(_)));
    card.controls.push(CardPart::Race(lanes));
}

/// A sentence for each record besides the best time that the game has taken from another.
pub(super) fn broken_records(game: &GameResult, records: &Records) -> Vec<Phrase> {
    let sentence = |feat| match feat {
        Feat::Speed => Msg::ResultBestSpeed.phrase().nested("figure", Phrase::decimal(game.speed(), 2)),
        Feat::Efficiency => Msg::ResultBestEfficiency.phrase().nested("figure", Phrase::decimal(game.ioe(), 2)),
        Feat::TimeWithoutFlags => Msg::ResultBestNoFlags.into(),
        Feat::TimeForBbbv(bbbv) => Msg::ResultBestForBbbv.phrase().text("bbbv", bbbv),
    };
    records.held_by(game).filter(|held| held.has_rival).map(|held| sentence(held.feat)).collect()
}
