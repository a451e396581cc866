"""The extremes of a setting since a period are those that going through all the periods gives."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from retcon_props.settings import Settings
from retcon_props.state.config_periods import ConfigPeriod, ConfigPeriods


@settings(
    derandomize=True,
    database=None,
    max_examples=50,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
@given(st.lists(st.integers(0, 5), min_size=1, max_size=12))
def test_the_extremes_of_every_tail(lags):
    periods = ConfigPeriods()
    for count, lag in enumerate(lags, 1):
        periods.append(ConfigPeriod(Settings.of({"min.compaction.lag.ms": str(lag)}), until=0))
        for since in range(count):
            assert periods.least("min_lag_ms", since) == min(lags[since:count])
            assert periods.greatest("min_lag_ms", since) == max(lags[since:count])
