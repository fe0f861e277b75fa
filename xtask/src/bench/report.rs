//! The results, printed as Markdown while they come in.

/// A goal for a figure.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn heading(workload: &str) {
    println!("\n### {workload}\n\n| Measure | Result | Target |\n|---|---|---|");
}

pub fn row(measure: &str, result: &str) {
    println!("| {measure} | {result} | |");
}

pub fn size(measure: &str, bytes: f64) {
    figure(measure, bytes / 1e6, " MB", None);
}

pub fn time(measure: &str, seconds: f64) {
    let (scale, unit) = match seconds {
        ..1e-6 => (1e9, " ns"),
        ..1e-3 => (1e6, " µs"),
        ..1.0 => (1e3, " ms"),
        _ => (1.0, " s"),
    };
    figure(measure, seconds * scale, unit, None);
}

pub fn ratio(measure: &str, ratio: f64, target: Option<Target>) {
    figure(measure, ratio, "×", target);
}

pub fn figure(measure: &str, value: f64, unit: &str, target: Option<Target>) {
    let (goal, is_met) = match target {
        Some(Target::AtLeast(bound)) => (format!("at least {bound}{unit}"), value >= bound),
        Some(Target::AtMost(bound)) => (format!("at most {bound}{unit}"), value <= bound),
        None => (String::new(), true),
    };
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize;
    let verdict = if is_met { "" } else { ": **missed**" };
    println!("| {measure} | {value:.decimals$}{unit} | {goal}{verdict} |");
}
