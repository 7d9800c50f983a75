import activity from './activity/activity.css?inline'
import composer from './composer/composer.css?inline'
import settings from './settings/settings.css?inline'
import shared from './shared/shared.css?inline'

export default [shared, composer, settings, activity].join('\n')
