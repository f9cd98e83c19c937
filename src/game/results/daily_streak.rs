//! The days in a row on which the player has cleared the daily board.

use jiff::civil::Date;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct DailyStreak {
    pub days: usize,
    pub best: usize,
}

impl DailyStreak {
    /// `cleared` has the days in their order. A run stands until a whole day has gone by after it. If the clock has been
    /// set back to before a run, that run stands too, so nothing seems lost.
    pub(super) fn of(cleared: &[Date], today: Date) -> Self {
        let runs = || cleared.chunk_by(|day, next| day.tomorrow().is_ok_and(|tomorrow| tomorrow == *next));
        let stands = |run: &&[Date]| run[run.len() - 1] >= today.yesterday().unwrap_or(today);
        Self { days: runs().find(stands).map_or(0, <[_]>::len), best: runs().map(<[_]>::len).max().unwrap_or(0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_stands_for_a_day_after_its_end_and_when_the_clock_is_set_back() {
        let day = |day| Date::constant(2026, 12, day);
        let cleared = [1, 2, 3, 4, 10, 11, 12, 30].map(day);
        let streaks = [4, 5, 7, 11, 12, 13].map(|today| DailyStreak::of(&cleared, day(today)).days);
        assert_eq!(streaks, [4, 4, 3, 3, 3, 3]);
        assert_eq!(DailyStreak::of(&cleared[..7], day(14)), DailyStreak { days: 0, best: 4 });
        assert_eq!(DailyStreak::of(&[], day(14)), DailyStreak::default());
    }
}
