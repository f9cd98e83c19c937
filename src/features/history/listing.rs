//! The games that pass a filter, in order, with their totals and charts.

use std::{cmp::Reverse, collections::BTreeMap, sync::Arc};

use bevy::prelude::Resource;
use minefield::{Millis, Size};

use super::{
    charts::{self, RECENT_WINS},
    columns::Sorting,
    view::Filter,
};
use crate::{
    app::{Msg, Phrase},
    board::Outcome,
    game::{
        levels::{Level, size_name},
        results::{GameResult, History, HistoryEntry, Records},
    },
    ui::{Chart, NamedValue},
};

/// The filter offers this many sizes, those with the most games.
const MOST_SIZES: usize = 10;

/// The listing is kept from one update to the next, so that the games are not sorted for every frame.
#[derive(Resource, Default)]
pub(super) struct KeptListing(pub Option<Listing>);

pub(super) struct Listing {
    pub filter: Filter,
    pub sorting: Sorting,
    /// The places of the games among the history's entries.
    games: Vec<usize>,
    pub sizes: Vec<Size>,
    pub totals: Vec<NamedValue>,
    pub charts: Vec<Arc<Chart>>,
}

impl Listing {
    pub(super) fn new(history: &History, records: &Records, filter: Filter, sorting: Sorting) -> Self {
        let is_listed =
            |game: &GameResult| filter.size.is_none_or(|size| size == game.size) && filter.mode.admits(game);
        let key_and_place = |(place, entry): (usize, &HistoryEntry)| match entry {
            HistoryEntry::Game(game) if is_listed(game) && filter.outcome.admits(game) => {
                Some((sorting.key(game), game.id, place))
            }
            _ => None,
        };
        let mut keyed: Vec<_> = history.entries().iter().enumerate().filter_map(key_and_place).collect();
        keyed.sort_unstable();

        // The totals and the charts never mix levels or assists, so they follow the latest game that is listed.
        let mut counted: Vec<&GameResult> =
            history.games().filter(|game| is_listed(game) && counts(game, records)).collect();
        counted.sort_by_key(|game| game.order());
        let (size, assists) = counted.last().map(|game| (game.size, game.rules.assists)).unzip();
        counted.retain(|game| Some(game.size) == size && Some(game.rules.assists) == assists);
        let wins: Vec<&GameResult> = counted.iter().copied().filter(|game| game.outcome == Outcome::Won).collect();
        // Players keep the replays of their wins, so imported games would inflate the rate.
        counted.retain(|game| game.imported.is_none());
        Self {
            filter,
            sorting,
            games: keyed.into_iter().map(|(_, _, place)| place).collect(),
            sizes: sizes_played(history),
            totals: size.map_or(Vec::new(), |size| totals(size, &wins, &counted, records)),
            charts: size.map_or(Vec::new(), |size| charts::all(size, &wins, &counted, records)),
        }
    }

    pub(super) fn count(&self) -> usize {
        self.games.len()
    }

    pub(super) fn game<'a>(&self, row: usize, history: &'a History) -> Option<&'a GameResult> {
        if let HistoryEntry::Game(game) = history.entries().get(*self.games.get(row)?)? { Some(game) } else { None }
    }
}

/// Whether a game counts for the totals and the charts.
pub(super) fn counts(game: &GameResult, records: &Records) -> bool {
    !game.practice && records.is_own(game) && !records.is_later_try(game)
}

/// The levels come first, and then the sizes with the most games.
fn sizes_played(history: &History) -> Vec<Size> {
    let mut counts = BTreeMap::new();
    history.games().for_each(|game| *counts.entry(game.size).or_insert(0) += 1);
    let mut sizes: Vec<Size> = counts.keys().copied().collect();
    sizes.sort_by_key(|size| (Level::of(*size) == Level::Custom).then(|| Reverse(counts[size])));
    sizes.truncate(MOST_SIZES);
    sizes
}

/// Both lists have the oldest game first.
fn totals(size: Size, wins: &[&GameResult], played_here: &[&GameResult], records: &Records) -> Vec<NamedValue> {
    let runs = || played_here.split(|game| game.outcome != Outcome::Won).map(<[_]>::len);
    let recent = &wins[wins.len().saturating_sub(RECENT_WINS)..];
    let mean =
        recent.iter().fold(0, |sum: Millis, win| sum.saturating_add(win.time)).checked_div(recent.len() as Millis);
    let best = wins.iter().filter(|win| records.counts(win)).min_by_key(|win| (win.paused, win.time));
    let won = Msg::HistoryWonOf.phrase().text("wins", runs().sum::<usize>()).text("games", played_here.len());
    let has_imports = wins.iter().any(|win| win.imported.is_some());
    let won_name = if has_imports { Msg::HistoryWonHere } else { Msg::HistoryWon };
    let streak = Msg::HistoryStreakNow
        .phrase()
        .text("now", runs().next_back().unwrap_or(0))
        .text("best", runs().max().unwrap_or(0));
    [
        (Msg::HistoryBestTime.phrase().nested("level", size_name(size)), best.map(|win| Phrase::seconds(win.time))),
        (Msg::HistoryRecentMean.phrase().count("wins", recent), mean.map(Phrase::rough_seconds)),
        (won_name.into(), Some(won).filter(|_| !played_here.is_empty())),
        (Msg::HistoryStreak.into(), Some(streak).filter(|_| !played_here.is_empty())),
    ]
    .into_iter()
    .filter_map(|(name, value)| Some(NamedValue { name, value: value? }))
    .collect()
}
