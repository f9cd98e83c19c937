//! Draws a [`Chart`].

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

pub(super) fn spawn_chart(parent: &mut ChildSpawnerCommands, chart: &Chart, width: f32, painter: &Painter) {
    let palette = painter.style.palette;
    let tick_label = |text| (label(painter.say(text), LABEL_SIZE, palette.faint_ink), one_line());
    let size = Vec2::new(width - LABEL_WIDTH - LINE_WIDTH, PLOT_HEIGHT);
    let margin = UiRect::new(px(LABEL_WIDTH), px(0), px(0.7 * LABEL_SIZE), px(1.7 * LABEL_SIZE));
    let plot = (Node { width: px(size.x), height: px(size.y), margin, ..default() }, BackgroundColor(palette.paper));
    parent.spawn(column(2.0)).with_children(|figure| {
        figure.spawn(painter.paragraph(painter.say(&chart.caption), painter.style.text, palette.ink));
        figure.spawn(plot).with_children(|plot| {
            for tick in &chart.up.ticks {
                let bottom = percent(100.0 * chart.up.share(tick.value));
                let rule =
                    Node { bottom, width: percent(100), height: px(1), align_items: AlignItems::Center, ..placed() };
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
                let under =
                    Node { left: percent(100.0 * share), top: percent(100), padding: UiRect::top(px(2)), ..placed() };
                let centred = UiTransform::from_translation(Val2::new(percent(-100.0 * share), px(0)));
                plot.spawn((under, centred, children![tick_label(&tick.label)]));
            }
            chart.series.iter().for_each(|series| spawn_line(plot, chart, series, size, palette.selection));
        });
    });
}

/// Each piece of the line is a thin node that is turned and moved into place.
fn spawn_line(plot: &mut ChildSpawnerCommands, chart: &Chart, series: &Series, size: Vec2, colour: Color) {
    let from_top_left = |share: Vec2| share.with_y(1.0 - share.y) * size;
    let places: Vec<Vec2> = series.points.iter().map(|&point| from_top_left(chart.place(point))).collect();
    for ends in places.windows(2) {
        let piece = Vec2::new((ends[0].distance(ends[1]) + LINE_WIDTH).round(), LINE_WIDTH);
        let corner = ends[0].midpoint(ends[1]) - piece / 2.0;
        let node = Node {
            left: px(0),
            top: px(0),
            width: px(piece.x),
            height: px(piece.y),
            border_radius: BorderRadius::MAX,
            ..placed()
        };
        let rotation = Rot2::radians((ends[1] - ends[0]).to_angle());
        plot.spawn((
            node,
            UiTransform { translation: Val2::px(corner.x, corner.y), rotation, ..default() },
            BackgroundColor(colour),
        ));
    }
}

fn placed() -> Node {
    Node { position_type: PositionType::Absolute, ..default() }
}
