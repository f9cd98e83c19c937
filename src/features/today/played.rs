//! Sums up the games that have ended today, by the player's own time zone.

use jiff::{Timestamp, civil::Date};

use crate::{
    app::{Msg, Phrase, local_date, local_zone},
    board::Outcome,
    game::{
        levels::size_name,
        results::{GameResult, History, Records},
    },
    ui::Block,
};

/// It counts the games as the history's win rate does: imports and restarts are left out, and practice is apart.
pub(super) struct Played {
    pub date: Date,
    decided: usize,
    wins: usize,
    practice: usize,
    /// The fastest win on the level of the latest. A game in a room sets no best time.
    best: Option<GameResult>,
}

impl Played {
    pub(super) fn on_day_of(now: Timestamp, history: &History, records: &Records) -> Self {
        let (date, zone) = (local_date(now), local_zone(now));
        let start_of = |date: Date| date.to_zoned(zone.clone()).map_or(now, |start| start.timestamp());
        let day = start_of(date)..start_of(date.tomorrow().unwrap_or(date));
        let counts = |game: &&GameResult| {
            day.contains(&game.ended) && game.outcome != Outcome::Abandoned && game.imported.is_none()
        };
        let (games, practice): (Vec<&GameResult>, Vec<_>) =
            history.games().filter(counts).partition(|game| records.is_in_figures(game) || !game.mode.is_one_players());
        let wins = || games.iter().copied().filter(|game| game.outcome == Outcome::Won);
        let own_wins = || wins().filter(|win| !win.mode.is_in_room());
        let size = own_wins().max_by_key(|win| win.order()).map(|latest| latest.size);
        let best = own_wins().filter(|win| Some(win.size) == size).min_by_key(|win| (win.paused, win.time)).copied();
        Self { date, decided: games.len(), wins: wins().count(), practice: practice.len(), best }
    }

    pub(super) fn blocks(&self) -> Vec<Block> {
        let practice = (self.practice > 0).then(|| Msg::TodayPractice.phrase().number("games", self.practice as f64));
        if self.decided == 0 {
            return vec![Block::Text(practice.unwrap_or(Msg::TodayNoGames.into()))];
        }
        let won = Msg::TodayWins.phrase().number("wins", self.wins as f64).text("games", self.decided);
        let best = self.best.into_iter().flat_map(|win| {
            let time =
                Msg::TodayBest.phrase().nested("level", size_name(win.size)).nested("time", Phrase::seconds(win.time));
            let speed =
                win.speed().map(|speed| Msg::SpeedFigure.phrase().nested("speed", Phrase::decimal(Some(speed), 2)));
            [time].into_iter().chain(speed).map(Block::Aside)
        });
        [Block::Text(won)].into_iter().chain(best).chain(practice.map(Block::Aside)).collect()
    }
}
