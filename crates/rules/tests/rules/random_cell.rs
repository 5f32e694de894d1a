use asobiba_rules::SeededDice;
use asobiba_rules::random_cell::RandomCell;

#[test]
fn each_cell_is_equally_likely() {
    let (mut dice, mut counts) = (SeededDice::new(3), [0; 25]);
    for _ in 0..50_000 {
        counts[RandomCell::pick(&mut dice).red.index()] += 1;
    }
    // 2,000 are expected, with a standard deviation of 44.
    assert!(
        counts.iter().all(|count| (1830..2170).contains(count)),
        "{counts:?}"
    );
}
