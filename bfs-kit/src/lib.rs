//! Queues, direction tables, searches and input for breadth-first-search problems.
