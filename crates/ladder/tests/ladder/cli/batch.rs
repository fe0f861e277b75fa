use std::io::{BufRead, BufReader, Read, Write};

use word_ladder::Ask;

use super::sandbox::{EXAMPLE, Sandbox};
use crate::library::world::{Dice, World};

#[test]
fn each_format_has_a_row_for_a_bad_line() {
    let batch = |flags: &str| {
        let input = "hit cog\nlonely\n\n# no row\nHOT zzz\n";
        let run = Sandbox::new().feed(&format!("batch {EXAMPLE} {flags}"), input);
        run.exits(2).says(&["line 2"]).stdout
    };
    assert_eq!(batch(""), "hit\tcog\t5\nlonely\t\terror\nhot\tzzz\t0\n");
    assert_eq!(
        batch("--paths --format csv"),
        "from,to,length,ladder\nhit,cog,5,hit hot dot dog cog\nlonely,,error,\nhot,zzz,0,\n"
    );
    let lines = batch("--format jsonl");
    let rows: Vec<serde_json::Value> = lines.lines().map(|row| row.parse().unwrap()).collect();
    assert_eq!([&rows[0]["length"], &rows[1]["line"], &rows[2]["length"]], [5, 2, 0]);
    assert!(rows[0].get("ladder").is_none() && rows[2]["reason"].is_string());
}

#[test]
fn a_json_row_is_the_answer_to_its_pair() {
    let mut dice = Dice::new(3);
    let world = World::classic(dice.words(900, "abcdef", 5..=5));
    let (index, sandbox) = (world.index(0), Sandbox::new());
    // Ends that are listed, unlisted, capitalized and the same, in groups that are joined and apart.
    let ends = [&world.words[..200], &dice.words(20, "abcdefA", 4..=5)].concat();
    let pairs = Vec::from_iter((0..600).map(|_| [dice.pick(&ends), dice.pick(&ends)]));
    sandbox.write("pairs.txt", String::from_iter(pairs.iter().map(|[a, b]| format!("{a} {b}\n"))));
    for (budget, flag) in [(0, ""), (0, "--paths"), (300_000, ""), (300_000, "--paths")] {
        let (mut solver, mut ask) = (index.solver(), Ask::default());
        ask.length_only = flag.is_empty();
        let row = |[from, to]: &[&String; 2]| {
            serde_json::to_string(&solver.answer(from, to, &ask).unwrap()).unwrap() + "\n"
        };
        sandbox.write("words.idx", world.file(budget));
        let line = format!("batch pairs.txt --index words.idx --format jsonl {flag}");
        assert_eq!(sandbox.run(&line).exits(0).stdout, String::from_iter(pairs.iter().map(row)));
    }
}

#[test]
fn rows_keep_their_order_whatever_the_threads_and_tables() {
    let mut dice = Dice::new(8);
    let world = World::classic(dice.words(900, "abcdef", 5..=5));
    let index = world.index(0);
    let (mut solver, mut pairs, mut rows) = (index.solver(), String::new(), String::new());
    for _ in 0..100 {
        let (from, to) = (dice.pick(&world.words), dice.pick(&world.words));
        let ladder = solver.ladder(from, to).unwrap().map(|l| l.to_vec()).unwrap_or_default();
        pairs += &format!("{from} {to}\n");
        rows += &format!("{from}\t{to}\t{}\t{}\n", ladder.len(), ladder.join(" "));
    }
    let sandbox = Sandbox::new();
    sandbox.write("pairs.txt", pairs.repeat(300));
    for (threads, budget) in [(1, 300_000), (4, 300_000), (3, 0)] {
        sandbox.write("words.idx", world.file(budget));
        let line = format!("batch pairs.txt --index words.idx --paths --threads {threads}");
        assert!(sandbox.run(&line).exits(0).stdout == rows.repeat(300));
    }
}

#[test]
fn a_coprocess_is_answered_line_by_line() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command(&format!("batch {EXAMPLE}")).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let mut rows = BufReader::new(child.stdout.take().unwrap()).lines();
    for (line, row) in [("hit cog", "hit\tcog\t5"), ("x", "x\t\terror"), ("a a", "a\ta\t1")] {
        writeln!(stdin, "{line}").unwrap();
        assert_eq!(rows.next().unwrap().unwrap(), row);
    }
    drop(stdin);
    assert_eq!(child.wait().unwrap().code(), Some(2));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("pairs.txt", "cold warm\n".repeat(100_000));
    for line in ["batch pairs.txt", "neighbors --all", "export"] {
        let mut child = sandbox.command(line).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    }
}

#[test]
fn barred_words_apply_to_every_pair() {
    let sandbox = Sandbox::new();
    let line = format!("batch {EXAMPLE} --paths --avoid-file barred.txt");
    let run = sandbox.write("barred.txt", "DOT\r\n").feed(&line, "hot dog\ndot log\n");
    run.exits(0).prints("hot\tdog\t4\thot lot log dog\ndot\tlog\t3\tdot dog log\n");
}

#[test]
fn a_spreadsheet_runs_no_word() {
    for (flags, length) in [("--keep-symbols", "0"), ("", "error")] {
        let run =
            Sandbox::new().feed(&format!("batch {EXAMPLE} --format csv {flags}"), "=1+1 @a\n");
        run.prints(&format!("from,to,length\n'=1+1,'@a,{length}\n"));
    }
}

#[test]
fn punctuation_is_not_part_of_a_word() {
    let run = Sandbox::new().feed("batch", "(cold, warm)\ncold / warm\n2024-01-01,cold,warm\n");
    let run = run.exits(2).says(&["line 1: \"(cold\" has a digit or punctuation in it"]);
    assert_eq!(run.stdout.lines().filter(|row| row.ends_with("\terror")).count(), 3);
}
