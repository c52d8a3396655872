//! `test`, `stress` and `learn` all pass a lesson's plain C++, whichever judge is named.

use crate::support::{Checkout, Tests, hosts, judge, lesson_of, lessons, read, succeed};

/// The lessons take turns. The seeds 0, 1 and 2 together give each of them every command.
const TURNS: u64 = 3;

pub fn tests() -> Tests {
    let has_turn = |slug: &&str| (lesson_of(slug).unwrap() as u64 + seed()).is_multiple_of(TURNS);
    let (drawn, others): (Vec<_>, Vec<_>) = lessons().into_iter().partition(has_turn);
    Tests::default()
        .slow_for_each(drawn, the_plain_solution_passes_under_every_command)
        .slow_for_each(others, the_plain_solution_passes_on_its_home_judge)
}

fn seed() -> u64 {
    std::env::var("BFS_SEED").map_or(0, |seed| seed.parse().unwrap())
}

fn the_plain_solution_passes_on_its_home_judge(slug: &str) {
    let said = succeed(&mut judge(&["test", slug, "--vs=solution.cpp"]));
    assert!(said.contains("no index is out of bounds") && !said.contains("warning"), "{said}");
}

/// The judges that take a program which reads stdin.
fn all_judges() -> Vec<String> {
    let table: toml::Table = read("scripts/judge/assets/judges.toml").parse().unwrap();
    let judges =
        table["judge"].as_array().unwrap().iter().filter(|it| it.get("uses-files").is_none());
    judges.map(|judge| judge["name"].as_str().unwrap().into()).collect()
}

/// `BFS_SEED` draws other judges. Half of the lessons get one of their hosts.
fn the_plain_solution_passes_under_every_command(slug: &str) {
    let (number, solution) =
        (lesson_of(slug).unwrap(), read(&format!("problems/{slug}/solution.cpp")));
    let mut rng = fastrand::Rng::with_seed(1000 * seed() + number as u64);

    // A solution that cannot read every host's format begins a line with those that it can.
    let formats = solution
        .split_once("// Format: ")
        .map(|(_, rest)| rest.split('.').next().unwrap().to_lowercase());
    let is_host =
        |name: &String| hosts(slug).iter().any(|host| host["judge"].as_str() == Some(name));
    let (mut own, others): (Vec<_>, Vec<_>) = all_judges().into_iter().partition(is_host);
    own.retain(|name| formats.as_ref().is_none_or(|formats| formats.contains(name)));
    let judges = if rng.bool() && !own.is_empty() { own } else { others };
    let drawn = rng.choice(judges).unwrap();

    let call = [slug, "--vs=solution.cpp", "--judge", &drawn];
    succeed(judge(&["test"]).args(call));
    let saved = tempfile::tempdir().unwrap();
    succeed(
        judge(&["stress", "--count=30"])
            .arg(format!("--seed={}", rng.u32(..)))
            .args(call)
            .arg("--save-in")
            .arg(saved.path()),
    );

    // After its pass, a lesson tests the file as its home judge would.
    Checkout::shared().write(&format!("practice/{number:02}-{slug}.cpp"), &solution);
    let said = succeed(&mut judge(&["learn", slug, "--in=cpp"]));
    assert!(
        said.contains("no index is out of bounds") && !said.contains("To test it as"),
        "{said}"
    );
}
