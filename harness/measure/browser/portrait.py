"""portrait.py PAGE PICTURE: the matrix and, under it, the step at which one case fails."""

import sys
from pathlib import Path

from chromium import chromium

CROP = """
  body { padding: 1.25rem; }
  #cases { min-height: 0; margin: 0; padding: 0; }
  #panes { display: block; }
  header, footer, h2, #filters, #list, #scope, #legend, #runs, .pills, .about, .settings,
  section > .hint, #case > div > :is(.notice, details), #case p:has(> .link), .story > .notice,
  .steps + .hint,
  .step:not(.fail, .waived), .step:is(.fail, .waived) ~ .step { display: none !important; }
  .step::before { display: none; }
  #matrix .cell, #matrix th > a { padding-block: 0.1rem; }
  #matrix a[aria-current] { box-shadow: 0 0 0 2px var(--tone); }
"""

page_file, picture = map(Path, sys.argv[1:])
with chromium() as browser:
    page = browser.new_page(viewport={"width": 1180, "height": 600}, color_scheme="light")
    page.goto(page_file.resolve().as_uri())
    broken = page.locator(".cell.broken[href*=kfake]")
    if broken.count():
        broken.first.click()
        page.wait_for_url("**/*#*")
    page.add_style_tag(content=CROP)
    page.mouse.move(0, 0)
    page.locator("body").screenshot(path=picture)
