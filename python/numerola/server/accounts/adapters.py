"""Fits allauth to a game that has no pages for logging in."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import ratelimit
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from numerola.server.accounts import pages, tickets
from numerola.server.accounts.models import Player


class AccountAdapter(DefaultAccountAdapter):
    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: object) -> str:
        return _public(super().get_email_confirmation_url(request, emailconfirmation))

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _public(super().get_reset_password_from_key_url(key))

    def get_email_verification_redirect_url(self, email_address: object) -> str:
        return reverse("done")

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """allauth would greet and sign with the request's Host header."""
        site = {"name": "Numerola", "domain": urlsplit(settings.PUBLIC_URL).netloc}
        super().send_mail(template_prefix, email, {**context, "current_site": site})

    def add_message(self, *args: object, **kwargs: object) -> None:
        """No page shows one, so it would wait in a shared browser for the teacher's next visit."""

    def pre_authenticate(self, request: HttpRequest, **credentials: str) -> None:
        for action, key in self._sources_limits(request, credentials["username"]).items():
            if not ratelimit.consume(request, action=action, key=key, dry_run=True):
                raise self.validation_error("too_many_login_attempts")
        super().pre_authenticate(request, **credentials)

    def authentication_failed(self, request: HttpRequest, **credentials: str) -> None:
        for action, key in self._sources_limits(request, credentials["username"]).items():
            ratelimit.consume(request, action=action, key=key)

    def _sources_limits(self, request: HttpRequest, name: str) -> dict[str, str]:
        """Give the keys that make a guesser wait before the name's owner has to.

        A game makes up its own mark, so a script can evade these, but not `login_failed`.
        """
        game = request.headers.get("X-Game-Run", "")
        source = self.get_client_ip(request), game
        # With the password's hash in the key, a new password ends the wait.
        hashes = Player.objects.filter(username__iexact=name).values_list("password", flat=True)
        keys = {"guess_at_name": ascii((source, name.upper(), hashes.first()))}
        return {**keys, "guess_by_game": ascii(source)} if game else keys

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: str) -> str:
        """allauth's own key holds the Host header, whose port a guesser could vary."""
        if "username" in credentials:
            return credentials["username"].upper()  # As PostgreSQL compares: "ı" is an "I" too.
        # A reset lifts the limit, and knows only the address.
        owner = Player.objects.filter(email=credentials["email"]).first()
        return owner.username.upper() if owner else ""


class GoogleAdapter(DefaultSocialAccountAdapter):
    """Ends the visit once Google has said who it is. The browser itself is never logged in."""

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        visit = tickets.Visit.by(sociallogin.account.uid)
        if tickets.settle(sociallogin.state["data"], visit):
            raise ImmediateHttpResponse(pages.google_code(request, visit.code))
        raise ImmediateHttpResponse(pages.notice(request, pages.FAILED, status=404))

    def on_authentication_error(
        self,
        request: HttpRequest,
        provider: object,
        error: object = None,
        exception: object = None,
        extra_context: dict[str, Any] | None = None,
    ) -> None:
        if state := (extra_context or {}).get("state"):
            tickets.settle(state["data"], tickets.Visit(failed=True))
        raise ImmediateHttpResponse(pages.notice(request, pages.FAILED, status=400))


def _public(url: str) -> str:
    """A mailed link leads to the configured address, whatever the request called the server."""
    return f"{settings.PUBLIC_URL}{urlsplit(url).path}"
