format: 1
name: Example league
scoring: {points: [5, 3, 1, 0], ranking: [wins, opponents, vp]}
