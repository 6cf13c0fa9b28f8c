# Our own art. Each folder's SVGs are compiled into the drawing library.
icon_names = {
  'army': [
    'doomdark-banner', 'doomdark-riders', 'doomdark-warriors', 'fey-banner', 'fey-riders',
    'fey-warriors', 'free-banner', 'free-riders', 'free-warriors', 'targ-banner', 'targ-riders',
    'targ-warriors',
  ],
  'map': [
    'dot', 'downs-1', 'downs-2', 'forest-1', 'forest-2', 'forest-3', 'mountains-1', 'mountains-2',
    'mountains-3', 'plains-1', 'regiment-riders', 'regiment-warriors', 'ring', 'token', 'wastes-1',
    'wastes-2', 'wastes-3',
  ],
  'mark': [
    'compass', 'crown-lake', 'dead', 'mist', 'relic', 'separator', 'tower-of-fear', 'waypoint',
  ],
  'object': [
    'cup-of-dreams', 'dragons', 'dragonslayer', 'guidance', 'hand-of-dark', 'ice-crown',
    'ice-trolls', 'moon-ring', 'nothing', 'shadows-of-death', 'shelter', 'skulkrin',
    'waters-of-life', 'wild-horses', 'wolfslayer', 'wolves',
  ],
  'race': [
    'dragon', 'fey-mounted', 'fey', 'free-mounted', 'free', 'morkin-mounted', 'morkin',
    'skulkrin', 'targ-mounted', 'targ', 'wise-mounted', 'wise',
  ],
  'shield': [
    '00', '01', '02', '03', '04', '05', '06', '07', '08', '09', '10', '11', '12', '13', '14',
    '15', '16', '17', '18', '19', '20', '21', '22', '23', '24', '25', '26', '27', '28', '29',
    '30', '31',
  ],
  'terrain': [
    'army', 'cavern', 'citadel', 'downs', 'forest', 'henge', 'keep', 'lake', 'lith', 'mountains',
    'plains', 'ruin', 'snowhall', 'tower', 'village', 'wastes',
  ],
  'view': [
    'cloud', 'downs-1', 'downs-2', 'downs-3', 'drift', 'forest-1', 'forest-2', 'forest-3', 'lake',
    'mist', 'moon', 'mountains-1', 'mountains-2', 'mountains-3', 'star', 'sun', 'wastes-1',
    'wastes-2', 'wastes-3',
  ],
}

icon_files = []
foreach folder, names : icon_names
  foreach name : names
    icon_files += files(folder / name + '.svg')
  endforeach
endforeach

icon_tables = custom_target('icon-tables',
  input: icon_files,
  output: 'icon-tables.c',
  command: [find_program('compile.py'), '@OUTPUT@', '@INPUT@'],
)
