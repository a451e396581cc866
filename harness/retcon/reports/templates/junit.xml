<?xml version="1.0" encoding="UTF-8"?>
{% macro totals(suites) -%}
tests="{{ suites|map(attribute='cases')|map('length')|sum }}" failures="{{ suites|sum('counts.failure') }}" errors="{{ suites|sum('counts.error') }}" time="{{ '%.3f'|format(suites|sum('seconds')) }}"
{%- endmacro %}
<testsuites name="retcon" {{ totals(suites) }}>
{% for suite in suites %}
  <testsuite name="{{ suite.column.label }}" {{ totals([suite]) }} skipped="{{ suite.counts.skipped }}">
    {% if suite.column.bugs %}
    <properties>
      {% for report in suite.column.bugs %}
      <property name="{{ report.kind }}: {{ report.bug.name }}" value="{{ report.sentence }}"/>
      {% endfor %}
    </properties>
    {% endif %}
  {% for result, element, bug in suite.cases %}
    {% set message = (bug ~ " " ~ first_complaint(result))|trim %}
    {% set text = complaints(result)|join("\n") %}
    <testcase classname="{{ suite.classname }}" name="{{ result.id }}"{{ {"file": result.path or none}|xmlattr }} time="{{ '%.3f'|format(result.seconds) }}">
    {% if element == "skipped" %}
      <skipped message="{{ message }}">{{ text }}</skipped>
    {% elif element %}
      <{{ element }} type="{{ suite.column.status(result) }}" message="{{ message }}">{{ text }}</{{ element }}>
    {% elif text %}
      <system-out>{{ text }}</system-out>
    {% endif %}
    {% if result.stderr %}
      <system-err>{{ result.stderr }}</system-err>
    {% endif %}
    </testcase>
  {% endfor %}
  </testsuite>
{% endfor %}
</testsuites>
