//! The charts of one level: the winning times, their spread, the win rate and the speed.

use std::sync::Arc;

use minefield::Size;

use crate::{
    app::{Msg, Phrase},
    board::Outcome,
    game::{
        levels::size_name,
        results::{GameResult, Records, describe_date},
    },
    ui::{Axis, Chart, ChartPoint, Reading, Series, SeriesLook, Tick},
};

/// The running mean is of this many wins.
pub(super) const RECENT_WINS: usize = 20;
/// The win rate is of this many games.
const RECENT_GAMES: usize = 50;
/// Of more games than this, an even sample is drawn.
const MOST_POINTS: usize = 160;
const MOST_BARS: f64 = 14.0;
/// This share of the wins, the slowest, may lie beyond the axis. One forgotten game would flatten all the rest.
const OUTLIERS: f64 = 0.01;

/// Both lists have the oldest game first. A chart needs at least two games.
pub(super) fn all(size: Size, wins: &[&GameResult], games: &[&GameResult], records: &Records) -> Vec<Arc<Chart>> {
    let times: Vec<f64> = wins.iter().map(|win| win.time as f64 / 1000.0).collect();
    let mut charts = Vec::new();
    if wins.len() > 1 {
        let mut sorted = times.clone();
        sorted.sort_unstable_by(f64::total_cmp);
        let usual = [sorted[0], sorted[sorted.len() - 1 - (OUTLIERS * sorted.len() as f64) as usize]];
        charts.extend([winning_times(size, wins, &times, usual, records), spread(&times, usual)]);
    }
    charts.extend((games.len() > 1).then(|| win_rate(games)));
    charts.into_iter().map(Arc::new).collect()
}

fn seconds_label(seconds: f64) -> Phrase {
    Msg::Seconds.phrase().text("seconds", (10.0 * seconds).round() / 10.0)
}

fn point(place: usize, value: f64) -> ChartPoint {
    ChartPoint { across: place as f64, up: value }
}

fn unnamed(look: SeriesLook, points: impl Iterator<Item = ChartPoint>) -> Series {
    Series { points: points.collect(), look, name: None }
}

/// An even sample of the places in a list, which has the first and the last.
fn sample(count: usize) -> impl Iterator<Item = usize> + Clone {
    (0..count - 1).step_by(count.div_ceil(MOST_POINTS)).chain([count - 1])
}

/// The mean of the values up to this place, of at most so many.
fn running_mean(values: &[f64], place: usize, most: usize) -> f64 {
    let recent = &values[(place + 1).saturating_sub(most)..=place];
    recent.iter().sum::<f64>() / recent.len() as f64
}

/// The games are evenly spaced, and the axis has the dates of some.
fn axis_of_dates(games: &[&GameResult], gaps: usize) -> Axis {
    let last = games.len() - 1;
    let gaps = if last < 4 * gaps { 1 } else { gaps };
    let tick = |place: usize| Tick { value: place as f64, label: describe_date(games[place]) };
    Axis { least: 0.0, most: last as f64, ticks: (0..=gaps).map(|gap| tick(gap * last / gaps)).collect() }
}

fn dated_reading(point: ChartPoint, value: Phrase, game: &GameResult) -> Reading {
    Reading { point, label: value.beside(describe_date(game)) }
}

/// The places of the wins that each beat all earlier ones, or an even sample if they are very many.
fn places_of_records(wins: &[&GameResult], records: &Records) -> Vec<usize> {
    let mut places: Vec<usize> = Vec::new();
    for (place, win) in wins.iter().enumerate().filter(|(_, win)| !win.paused && records.counts(win)) {
        if places.last().is_none_or(|&record| win.time < wins[record].time) {
            places.push(place);
        }
    }
    if places.is_empty() { places } else { sample(places.len()).map(|index| places[index]).collect() }
}

fn winning_times(size: Size, wins: &[&GameResult], times: &[f64], usual: [f64; 2], records: &Records) -> Chart {
    let records = places_of_records(wins, records);
    let ends = records.iter().skip(1).copied().chain([wins.len() - 1]);
    let steps =
        records.iter().zip(ends).flat_map(|(&record, end)| [record, end].map(|place| point(place, times[record])));
    let means = sample(wins.len()).map(|place| point(place, running_mean(times, place, RECENT_WINS)));
    let shown = || sample(wins.len()).chain(records.iter().copied());
    let reading = |place| dated_reading(point(place, times[place]), Phrase::seconds(wins[place].time), wins[place]);
    let mean_name = Msg::ChartMean.phrase().text("wins", RECENT_WINS.min(wins.len()));
    Chart {
        caption: Msg::ChartTimes.phrase().nested("level", size_name(size)),
        across: axis_of_dates(wins, 2),
        up: Axis::around(usual.into_iter(), 0.1, seconds_label),
        series: vec![
            unnamed(SeriesLook::Dots, shown().map(|place| point(place, times[place]))),
            Series { points: means.collect(), look: SeriesLook::Line, name: Some(mean_name) },
            Series { points: steps.collect(), look: SeriesLook::Record, name: Some(Msg::ChartRecord.into()) },
        ],
        readings: shown().map(reading).collect(),
    }
}

/// The last bar also has the wins that are slower than the axis reaches.
fn spread(times: &[f64], [fastest, slowest]: [f64; 2]) -> Chart {
    let widths = (0..).flat_map(|power| [0.1, 0.2, 0.5].map(|factor| factor * 10f64.powi(power)));
    let width = widths.into_iter().find(|width| (slowest - fastest) / width < MOST_BARS - 1.0).unwrap_or(1.0);
    let bar_of = |time: f64| (time / width + 1e-9).floor();
    let mut counts = vec![0; (bar_of(slowest) - bar_of(fastest)) as usize + 1];
    for &time in times {
        counts[(bar_of(time.min(slowest)) - bar_of(fastest)) as usize] += 1;
    }
    let edge = |bar: usize| (bar_of(fastest) + bar as f64) * width;
    let reading = |(bar, &count): (usize, &u32)| Reading {
        point: ChartPoint { across: edge(bar) + width / 2.0, up: count.into() },
        label: Msg::ChartBar
            .phrase()
            .number("wins", count)
            .nested("from", seconds_label(edge(bar)))
            .nested("to", seconds_label(edge(bar + 1))),
    };
    let readings: Vec<Reading> = counts.iter().enumerate().map(reading).collect();
    let ticks = (0..=counts.len())
        .step_by(counts.len().div_ceil(3))
        .map(|bar| Tick { value: edge(bar), label: seconds_label(edge(bar)) });
    Chart {
        caption: Msg::ChartSpread.into(),
        across: Axis { least: edge(0), most: edge(counts.len()), ticks: ticks.collect() },
        up: Axis::around(counts.iter().map(|&count| count.into()).chain([0.0]), 1.0, Phrase::verbatim),
        series: vec![unnamed(SeriesLook::Bars, readings.iter().map(|reading| reading.point))],
        readings,
    }
}

/// The 3BV/s of the wins. A pause could buy time to think, so paused games are left out.
pub(super) fn speed(size: Size, wins: &[&GameResult]) -> Option<Chart> {
    let timed = wins.iter().filter(|win| !win.paused).filter_map(|&win| Some((win, win.speed()?)));
    let (wins, speeds): (Vec<&GameResult>, Vec<f64>) = timed.unzip();
    let figure = |speed: f64| Msg::SpeedFigure.phrase().nested("speed", Phrase::decimal(Some(speed), 2));
    let dots = || sample(wins.len()).map(|place| point(place, speeds[place]));
    let means = || sample(wins.len()).map(|place| point(place, running_mean(&speeds, place, RECENT_WINS)));
    let reading = |place: usize| dated_reading(point(place, speeds[place]), figure(speeds[place]), wins[place]);
    let mean_name = Msg::ChartMean.phrase().text("wins", RECENT_WINS.min(wins.len()));
    (wins.len() > 1).then(|| Chart {
        caption: Msg::ChartSpeed.phrase().nested("level", size_name(size)),
        across: axis_of_dates(&wins, 2),
        up: Axis::around(dots().chain(means()).map(|point| point.up), 0.1, |speed| Phrase::decimal(Some(speed), 1)),
        series: vec![
            unnamed(SeriesLook::Dots, dots()),
            Series { points: means().collect(), look: SeriesLook::Line, name: Some(mean_name) },
        ],
        readings: sample(wins.len()).map(reading).collect(),
    })
}

fn win_rate(games: &[&GameResult]) -> Chart {
    let results: Vec<f64> = games.iter().map(|game| if game.outcome == Outcome::Won { 100.0 } else { 0.0 }).collect();
    let percent = |rate: f64| Msg::Percent.phrase().text("percent", rate.round());
    // The rate of the first few games says little, so a long history leaves them out.
    let first = if games.len() > 2 * RECENT_GAMES { RECENT_GAMES - 1 } else { 0 };
    let reading = |place| {
        let rate = running_mean(&results, first + place, RECENT_GAMES);
        dated_reading(point(place, rate), percent(rate), games[first + place])
    };
    let readings: Vec<Reading> = sample(games.len() - first).map(reading).collect();
    Chart {
        caption: Msg::ChartWinRate.phrase().text("games", RECENT_GAMES.min(games.len())),
        across: axis_of_dates(&games[first..], 1),
        up: Axis::around(readings.iter().map(|reading| reading.point.up).chain([0.0]), 5.0, percent),
        series: vec![unnamed(SeriesLook::Line, readings.iter().map(|reading| reading.point))],
        readings,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::results::HistoryEntry;

    fn heights(series: &Series) -> Vec<f64> {
        series.points.iter().map(|point| point.up).collect()
    }

    #[test]
    fn the_charts_have_the_mean_the_records_steps_the_spread_and_the_win_rate() {
        let mut games = [6000, 8000, 4000, 9000].map(|time| GameResult::beginner_win(time, time));
        games[3].outcome = Outcome::Lost;
        let (games, records) = (games.each_ref(), Records::default());
        let charts = all(Size::BEGINNER, &games[..3], &games, &records);
        assert_eq!(heights(&charts[0].series[1]), [6.0, 7.0, 6.0]);
        assert_eq!(heights(&charts[0].series[2]), [6.0, 6.0, 4.0, 4.0]);
        assert_eq!(heights(&charts[1].series[0]), [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]);
        assert_eq!(heights(&charts[2].series[0]), [100.0, 100.0, 100.0, 75.0]);

        let records = Records::of(&[HistoryEntry::RecordsErased { id: 0, games: [6000].into() }]);
        let charts = all(Size::BEGINNER, &games[..3], &games, &records);
        assert_eq!(heights(&charts[0].series[2]), [8.0, 8.0, 4.0, 4.0]);
    }
}
