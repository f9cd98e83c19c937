//! Draws a [`Chart`]. Everything in the plot is placed in percent, so it needs no measuring.

use bevy::prelude::*;

use super::{
    chart::{Chart, Series},
    painter::Painter,
    widgets::{column, one_line},
};
use crate::drawing::label;

// These lengths are in logical pixels.
const PLOT_HEIGHT: f32 = 110.0;
const LABEL_WIDTH: f32 = 36.0;
const LABEL_SIZE: f32 = 11.0;
const LINE_WIDTH: f32 = 2.0;
/// A line is drawn as this many short upright pieces, so it looks smooth at any width of a dialog.
const PIECES: u16 = 240;

pub(super) fn spawn_chart(parent: &mut ChildSpawnerCommands, chart: &Chart, painter: &Painter) {
    let palette = painter.style.palette;
    let tick_label = |text| (label(painter.say(text), LABEL_SIZE, palette.faint_ink), one_line());
    let margin = UiRect::new(px(LABEL_WIDTH), px(4), px(0.7 * LABEL_SIZE), px(1.7 * LABEL_SIZE));
    parent.spawn(column(2.0)).with_children(|figure| {
        figure.spawn(painter.paragraph(painter.say(&chart.caption), painter.style.text, palette.ink));
        figure
            .spawn((Node { height: px(PLOT_HEIGHT), margin, ..default() }, BackgroundColor(palette.paper)))
            .with_children(|plot| {
                for tick in &chart.up.ticks {
                    let bottom = percent(100.0 * chart.up.share(tick.value));
                    let rule = Node {
                        bottom,
                        width: percent(100),
                        height: px(1),
                        align_items: AlignItems::Center,
                        ..placed()
                    };
                    let beside = Node { right: percent(100), padding: UiRect::right(px(4)), ..placed() };
                    plot.spawn((
                        rule,
                        BackgroundColor(palette.rule),
                        children![(beside, children![tick_label(&tick.label)])],
                    ));
                }
                for tick in &chart.across.ticks {
                    // A label at either end keeps inside the plot's width.
                    let share = chart.across.share(tick.value);
                    let under = Node {
                        left: percent(100.0 * share),
                        top: percent(100),
                        padding: UiRect::top(px(2)),
                        ..placed()
                    };
                    let centred = UiTransform::from_translation(Val2::new(percent(-100.0 * share), px(0)));
                    plot.spawn((under, centred, children![tick_label(&tick.label)]));
                }
                chart.series.iter().for_each(|series| spawn_line(plot, chart, series, palette.selection));
            });
    });
}

fn spawn_line(plot: &mut ChildSpawnerCommands, chart: &Chart, series: &Series, colour: Color) {
    let places: Vec<Vec2> = series.points.iter().map(|&point| chart.place(point)).collect();
    let height_at = |across: f32| {
        let next = places.partition_point(|place| place.x < across).clamp(1, places.len().max(2) - 1);
        let (from, to) = (places.get(next - 1)?, places.get(next)?);
        (from.x..=to.x)
            .contains(&across)
            .then(|| from.y.lerp(to.y, (across - from.x) / (to.x - from.x).max(f32::EPSILON)))
    };
    for piece in 0..PIECES {
        let [left, right] = [piece, piece + 1].map(|edge| f32::from(edge) / f32::from(PIECES));
        let Some((start, end)) = height_at(left).zip(height_at(right)) else { continue };
        let node = Node {
            left: percent(100.0 * left),
            right: percent(100.0 * (1.0 - right)),
            bottom: percent(100.0 * start.min(end)),
            top: percent(100.0 * (1.0 - start.max(end))),
            margin: UiRect::axes(px(-0.25 * LINE_WIDTH), px(-0.5 * LINE_WIDTH)),
            ..placed()
        };
        plot.spawn((node, BackgroundColor(colour)));
    }
}

fn placed() -> Node {
    Node { position_type: PositionType::Absolute, ..default() }
}
