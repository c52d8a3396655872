//! Random operations on a `HashMap`, each checked against a `BTreeMap`, and the set algebra.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, hash_map::Entry};

fn mirror_a_tree(keys: u64) {
    let (mut map, mut tree) = (HashMap::new(), BTreeMap::new());
    let mut state = keys;
    for step in 0..50_000_u32 {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1);
        let key = ((state >> 40) % keys) << 32;
        match (state >> 33) % 5 {
            0 => assert_eq!(map.insert(key, step), tree.insert(key, step)),
            1 => assert_eq!(map.remove(&key), tree.remove(&key)),
            2 => assert_eq!(map.get(&key), tree.get(&key)),
            3 => assert_eq!(
                map.entry(key).and_modify(|value| *value += 1).or_default(),
                tree.entry(key).and_modify(|value| *value += 1).or_default()
            ),
            _ => match map.entry(key) {
                Entry::Occupied(entry) => assert_eq!(Some(entry.remove()), tree.remove(&key)),
                Entry::Vacant(_) => assert!(!tree.contains_key(&key)),
            },
        }
        if step % 9000 == 0 {
            map.retain(|_, value| *value % 2 == 0);
            tree.retain(|_, value| *value % 2 == 0);
        }
    }
    assert_eq!(map, tree.into_iter().collect());
    println!("{} {}", map.len(), map.drain().map(|(_, value)| value).sum::<u32>());
    assert!(map.is_empty() && !map.contains_key(&0));
}

fn main() {
    for keys in [1, 7, 100, 10_000] {
        mirror_a_tree(keys);
    }

    let mut counts: HashMap<String, usize> = HashMap::with_capacity(2);
    for word in "the quick fox jumps over the lazy fox and the extraordinarily idle dog".split(' ')
    {
        *counts.entry(word.to_owned()).or_insert(0) += 1;
    }
    counts.values_mut().for_each(|count| *count *= 2);
    println!("{} {:?}", counts["the"], counts.iter().collect::<BTreeMap<_, _>>());

    let evens: HashSet<_> = (0..20).step_by(2).map(|x| (x, -x)).collect();
    let threes: HashSet<_> = (0..20).step_by(3).map(|x| (x, -x)).collect();
    for set in [&evens & &threes, &evens | &threes, &evens ^ &threes, &evens - &threes] {
        println!("{} {:?}", set.is_subset(&evens), set.iter().collect::<BTreeSet<_>>());
    }
    println!("{:?} {:?}", HashSet::from([1]), HashMap::from([(1, 'a')]));
}
