//! A filtered and sorted view of the history, with its rates and charts.

use crate::{
    board::Outcome,
    features::{
        levels::Level,
        modes::Category,
        results::{GameResult, History},
    },
};

/// The largest number of bars in a chart.
const BAR_COUNT: usize = 30;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Filter {
    pub level: Option<Level>,
    pub mode: Option<ModeFilter>,
    pub outcome: Option<Outcome>,
    pub order: Order,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ModeFilter {
    Counted(Category),
    Practice,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Order {
    #[default]
    Newest,
    Time,
    Speed,
}

impl ModeFilter {
    fn of(game: &GameResult) -> Self {
        if game.practice { Self::Practice } else { Self::Counted(game.mode.category()) }
    }
}

/// The games that pass a filter, with their statistics. The statistics leave out practice games, and ignore the
/// filter's `outcome`.
#[derive(Default)]
pub(crate) struct Listing {
    pub games: Vec<GameResult>,
    /// The number of games that the statistics cover.
    pub counted: u32,
    pub wins: u32,
    pub streak: u32,
    pub best_streak: u32,
    /// The chart of the wins' times, in seconds.
    pub times: Chart,
    /// The chart of the wins' speeds, in 3BV a second.
    pub speeds: Chart,
}

/// The trend and the histogram of a series of values. The height of each bar is from 0 to 1.
#[derive(Default)]
pub(crate) struct Chart {
    pub least: f64,
    pub most: f64,
    /// The mean of each group of consecutive games, the oldest first, as a fraction of `highest_mean`.
    pub trend: Vec<f32>,
    pub highest_mean: f64,
    /// The histogram of the values, in equal steps from `least` to `most`, as fractions of its tallest bar.
    pub spread: Vec<f32>,
}

impl Listing {
    pub(crate) fn new(history: &History, filter: Filter) -> Self {
        let matches_filter = |game: &&GameResult| {
            filter.level.is_none_or(|level| level == Level::of(game.size))
                && filter.mode.is_none_or(|mode| mode == ModeFilter::of(game))
        };
        let mut games: Vec<GameResult> = history.games().filter(matches_filter).copied().collect();
        games.sort_by_key(|game| game.ended);
        let wins = || games.iter().filter(|game| !game.practice && game.outcome == Outcome::Won);
        let mut listing = Self {
            times: Chart::new(&wins().map(|game| game.time as f64 / 1000.0).collect::<Vec<_>>()),
            speeds: Chart::new(&wins().filter_map(GameResult::speed).collect::<Vec<_>>()),
            ..Self::default()
        };
        for is_win in games.iter().filter(|game| !game.practice).map(|game| game.outcome == Outcome::Won) {
            listing.counted += 1;
            listing.wins += u32::from(is_win);
            listing.streak = if is_win { listing.streak + 1 } else { 0 };
            listing.best_streak = listing.best_streak.max(listing.streak);
        }
        games.retain(|game| filter.outcome.is_none_or(|outcome| outcome == game.outcome));
        games.reverse();
        match filter.order {
            Order::Newest => {}
            Order::Time => games.sort_by_key(|game| (game.outcome != Outcome::Won, game.time)),
            Order::Speed => {
                games.sort_by(|a, b| b.speed().unwrap_or_default().total_cmp(&a.speed().unwrap_or_default()))
            }
        }
        Self { games, ..listing }
    }
}

impl Chart {
    fn new(values: &[f64]) -> Self {
        let highest = |values: &[f64]| values.iter().copied().fold(0.0, f64::max);
        let normalise = |values: &[f64]| {
            values.iter().map(|value| (value / highest(values).max(f64::MIN_POSITIVE)) as f32).collect()
        };
        let (least, most) = (values.iter().copied().reduce(f64::min).unwrap_or_default(), highest(values));
        let groups = values.chunks(values.len().div_ceil(BAR_COUNT).max(1));
        let means: Vec<f64> = groups.map(|group| group.iter().sum::<f64>() / group.len() as f64).collect();
        let mut counts = [0.0; BAR_COUNT];
        for value in values {
            counts[(((value - least) / (most - least) * BAR_COUNT as f64) as usize).min(BAR_COUNT - 1)] += 1.0;
        }
        Self { least, most, trend: normalise(&means), highest_mean: highest(&means), spread: normalise(&counts) }
    }
}
