// Each case agrees with `docker compose config` of Compose 5.5.1, which however repeats a port that is written twice.
export const COMPOSE_CASES = [
  [
    'variables take their default, or a port or version from .env',
    {
      'compose.yaml':
        'services:\n  db:\n    image: postgres:${PG-15}${EMPTY:+-x}\n    ports: ["${DB_PORT:-5432}:5432", "$WEB:80", "${EMPTY:-${NONE:-7}}:7", "${BIND:?set it}:9:9"]\n',
      '.env': '# Ports\nexport BASE=8080 # web\nWEB="${BASE}"\nPG=16-alpine\nEMPTY=\nBIND=127.0.0.1\n',
    },
    ['Compose service db, image postgres:16-alpine, ports 5432:5432 8080:80 7:7 127.0.0.1:9:9'],
  ],
  [
    'a long port keeps its address and protocol, and is listed once',
    {
      'compose.yaml':
        'services:\n  dns:\n    image: x\n    ports:\n      - {target: 53, published: "5353", host_ip: 127.0.0.1, protocol: udp}\n      - {target: 80, published: 8080}\n      - 8080:80/tcp\n      - {target: 1, host_ip: "::1"}\n      - {target: 2}\n      - 22:22\n',
    },
    ['Compose service dns, image x, ports 127.0.0.1:5353:53/udp 8080:80 [::1]::1 2 22:22'],
  ],
  [
    'any override file goes with any default file',
    {
      'docker-compose.yaml':
        'services:\n  a: {image: a, ports: [1]}\n  b: {image: b, build: ., ports: [1]}\n  c: {image: c}\n  d: {image: d, ports: [1]}\n',
      'compose.override.yml':
        'services:\n  a: {image: new, ports: [2]}\n  b:\n    image: !reset null\n    ports: !override [2]\n  c: !reset null\n  d: !override {image: e}\n',
      'docker-compose.override.yaml': 'services:\n  a: {image: unused}\n',
    },
    ['Compose service a, image new, ports 1 2', 'Compose service b, ports 2', 'Compose service d, image e'],
  ],
  [
    'COMPOSE_FILE replaces the override file',
    {
      'compose.yaml': 'services:\n  a: {image: a}\n',
      'compose.override.yaml': 'services:\n  a: {image: unused}\n',
      'dev.yaml': 'services:\n  a: {ports: [1]}\n',
      '.env': 'COMPOSE_FILE=compose.yaml:dev.yaml\n',
    },
    ['Compose service a, image a, ports 1'],
  ],
  [
    'extends, within a file and across files',
    {
      'compose.yaml':
        'services:\n  a: {extends: {file: base/c.yaml, service: web}, ports: [3]}\n  b: {extends: a, image: own}\n  c: {extends: {service: a}, ports: !reset []}\n',
      'base/c.yaml': 'services:\n  web: {extends: {file: d.yaml, service: root}, ports: [2]}\n',
      'base/d.yaml': 'services:\n  root: {image: root, ports: [1]}\n',
    },
    [
      'Compose service a, image root, ports 1 2 3',
      'Compose service b, image own, ports 1 2 3',
      'Compose service c, image root',
    ],
  ],
  [
    'an include has its own .env, below that of the project',
    {
      'compose.yaml':
        'include:\n  - db/compose.yaml\n  - {path: [q/a.yaml, q/b.yaml], env_file: q.env}\nservices:\n  db: {ports: [2]}\n',
      '.env': 'PORT=1\n',
      'db/.env': 'PORT=9\nTAG=16\n',
      'db/compose.yaml': 'include: [more.yaml]\nservices:\n  db: {image: "pg:${TAG}", ports: ["${PORT}"]}\n',
      'db/compose.override.yaml': 'services:\n  db: {image: unused}\n',
      'db/more.yaml': 'services:\n  cache: {image: redis}\n',
      'q/a.yaml': 'services:\n  q: {image: "mq:${TAG}"}\n',
      'q/b.yaml': 'services:\n  q: {ports: [5]}\n',
      'q.env': 'TAG=3\n',
    },
    [
      'Compose service cache, image redis',
      'Compose service db, image pg:16, ports 1 2',
      'Compose service q, image mq:3, ports 5',
    ],
  ],
  [
    'anchors, profiles and a second document',
    {
      'compose.yml':
        'x-a: &a {image: a, profiles: [debug]}\nservices:\n  a: {<<: *a}\n---\nservices:\n  a: {ports: [1]}\n',
    },
    ['Compose service a, image a, ports 1, only with the profile debug'],
  ],
];
