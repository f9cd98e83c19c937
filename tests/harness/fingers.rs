//! What the player does by touch. Positions are logical pixels.

use bevy::{
    input::touch::TouchPhase::{self, *},
    prelude::*,
};

use super::Player;

impl Player {
    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
        self.app.update();
    }

    pub fn logical_middle(&mut self, column: u16, row: u16) -> Vec2 {
        self.middle_of(column, row) / self.window().scale_factor()
    }

    pub fn stroke(&mut self, from: Vec2, by: Vec2) {
        self.touch(0, Started, from);
        self.touch(0, Moved, from + by);
        self.touch(0, Ended, from + by);
        self.settle();
    }

    pub fn rest_on(&mut self, column: u16, row: u16, millis: u64) {
        let at = self.logical_middle(column, row);
        self.touch(0, Started, at);
        self.wait(millis);
        self.touch(0, Ended, at);
    }

    /// Scrolls to each text if need be, and taps it. The taps are too far apart in time to make a double tap.
    pub fn tap_texts(&mut self, path: &[&str]) {
        for text in path {
            let scale = self.window().scale_factor();
            let (whole, clip) = (self.area_of(text), self.clip_of(text));
            if clip.union(whole) != clip {
                let by = (clip.center().y - whole.center().y) / scale;
                self.stroke(whole.center().with_y(clip.center().y) / scale, Vec2::Y * by);
            }
            let at = self.area_of(text).center();
            assert!(self.clip_of(text).contains(at), "{text} is out of reach");
            self.stroke(at / scale, Vec2::ZERO);
            self.wait(500);
        }
    }
}
